; passes: indices
; check: GlobalInvocationId...(i32 1)
; check-not: @__hipparcos

define void @k(ptr addrspace(1) %p, i32 %n) "hipparcos-kernel" {
  %t = call i32 @__hipparcos_thread_index(i32 1)
  %b = call i32 @__hipparcos_block_index(i32 1)
  %s = call i32 @__hipparcos_block_size(i32 1)
  %first = mul i32 %s, %b
  %i = add i32 %t, %first
  store i32 %i, ptr addrspace(1) %p
  ret void
}

declare i32 @__hipparcos_thread_index(i32)
declare i32 @__hipparcos_block_index(i32)
declare i32 @__hipparcos_block_size(i32)
