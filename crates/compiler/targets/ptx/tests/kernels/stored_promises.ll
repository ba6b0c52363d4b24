; Release 0.1 stored clang's promises. With the block's size compiled in, LLVM would use them to
; drop the test of the sign, and the store that follows a remainder by zero.
; block: 256
; check: 1103515245
; check: shr.u32 ..., 31
; check: st.global
; check: st.global...-1
define void @k(ptr addrspace(1) %p) "hipparcos-kernel" {
  %thread = call i32 @__hipparcos_thread_index(i32 0)
  %hash = mul nuw nsw i32 %thread, 1103515245
  %is_negative = icmp slt i32 %hash, 0
  %sign = zext i1 %is_negative to i32
  store i32 %sign, ptr addrspace(1) %p
  %size = call i32 @__hipparcos_block_size(i32 0)
  %zero = and i32 %size, 255
  %rest = srem i32 %thread, %zero
  %next = getelementptr inbounds nuw i8, ptr addrspace(1) %p, i64 64
  store i32 %rest, ptr addrspace(1) %next
  ret void
}

declare i32 @__hipparcos_thread_index(i32)
declare i32 @__hipparcos_block_size(i32)
