; A shared tile stays as it is if a store may lie beyond it.
; block: 16 16 1
; check: gather

@tile = internal addrspace(3) global [15 x [17 x i32]] undef

define void @kernel(ptr addrspace(1) %out) "hipparcos-kernel" {
entry:
  %x = call i32 @__hipparcos_thread_index(i32 0)
  %y = call i32 @__hipparcos_thread_index(i32 1)
  %own = getelementptr [17 x i32], ptr addrspace(3) @tile, i32 %x, i32 %y
  store i32 %y, ptr addrspace(3) %own
  call void @__hipparcos_barrier()
  %next = getelementptr i32, ptr addrspace(3) %own, i32 1
  %value = load i32, ptr addrspace(3) %next
  %to = getelementptr [16 x i32], ptr addrspace(1) %out, i32 %y, i32 %x
  store i32 %value, ptr addrspace(1) %to
  ret void
}

declare i32 @__hipparcos_thread_index(i32)
declare void @__hipparcos_barrier()
