; A vector that lives across a barrier waits in the frame.
; block: 256 1 1
; check: switch i32
; check: store <64 x i32> ..., ptr %
; check: load <64 x i32>, ptr %

define void @kernel(ptr addrspace(1) %out, ptr addrspace(1) %in, i32 %n) "hipparcos-kernel" {
entry:
  %x = call i32 @__hipparcos_thread_index(i32 0)
  %cell = getelementptr i32, ptr addrspace(1) %out, i32 %x
  %value = load i32, ptr addrspace(1) %cell
  call void @__hipparcos_barrier()
  %to = getelementptr i32, ptr addrspace(1) %cell, i32 1
  store i32 %value, ptr addrspace(1) %to
  ret void
}

declare i32 @__hipparcos_thread_index(i32)
declare void @__hipparcos_barrier()
