; A shared tile that the lanes read by columns is transposed.
; block: 16 16 1
; check: load <16 x i32>
; check-not: gather
; check-not: load i32

@tile = internal addrspace(3) global [16 x [17 x i32]] undef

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
