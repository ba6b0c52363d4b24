; One mask cannot wait in two places, so lanes park and a scheduler calls the barrier.
; block: 32 1 1
; check: store i32 2
; check-not: declined

define void @kernel(ptr addrspace(1) %out, ptr addrspace(1) %in, i32 %n) "hipparcos-kernel" {
entry:
  %x = call i32 @__hipparcos_thread_index(i32 0)
  %low = icmp slt i32 %x, %n
  br i1 %low, label %first, label %second
first:
  call void @__hipparcos_barrier()
  store i32 1, ptr addrspace(1) %out
  ret void
second:
  store i32 2, ptr addrspace(1) %out
  call void @__hipparcos_barrier()
  ret void
}

declare i32 @__hipparcos_thread_index(i32)
declare void @__hipparcos_barrier()
