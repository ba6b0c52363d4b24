; Lanes that exit store before the barrier, so the others read what they stored.
; block: 32 1 1
; check: store <32 x i32>...addrspace(3)
; check: load <32 x i32>, ptr addrspace(3)
; check-not: __hipparcos_exit

@tile = internal addrspace(3) global [64 x i32] undef

define void @kernel(ptr addrspace(1) %out, ptr addrspace(1) %in, i32 %n) "hipparcos-kernel" {
entry:
  %x = call i32 @__hipparcos_thread_index(i32 0)
  %cell = getelementptr i32, ptr addrspace(3) @tile, i32 %x
  %stays = icmp slt i32 %x, %n
  br i1 %stays, label %wait, label %leave
wait:
  call void @__hipparcos_barrier()
  %next = getelementptr i32, ptr addrspace(3) %cell, i32 1
  %value = load i32, ptr addrspace(3) %next
  store i32 %value, ptr addrspace(1) %out
  ret void
leave:
  store i32 %x, ptr addrspace(3) %cell
  call void @__hipparcos_exit()
  unreachable
}

declare i32 @__hipparcos_thread_index(i32)
declare void @__hipparcos_barrier()
declare void @__hipparcos_exit()
