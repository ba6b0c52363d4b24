; Rows of run-time length stay scalar, so each is one contiguous store.
; block: 16 16 1
; check: store <16 x i32>
; check-not: masked

define void @kernel(ptr addrspace(1) %out, ptr addrspace(1) %in, i32 %n) "hipparcos-kernel" {
entry:
  %x = call i32 @__hipparcos_thread_index(i32 0)
  %y = call i32 @__hipparcos_thread_index(i32 1)
  %row = mul nsw i32 %y, %n
  %index = add nsw i32 %row, %x
  %to = getelementptr i32, ptr addrspace(1) %out, i32 %index
  store i32 %x, ptr addrspace(1) %to
  ret void
}

declare i32 @__hipparcos_thread_index(i32)
