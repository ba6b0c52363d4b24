; Matrices are loaded and transposed, and bfloat16 numbers added, by instructions.
; check: ldmatrix.sync.aligned.m8n8.x2.trans.shared.b16
; check: movmatrix.sync.aligned
; check: add.rn.bf16
; check-not: 12345
define internal <4 x i32> @__hipparcos_native_load_matrices(ptr %row, i32 %count, i32 %transposed) noinline {
  ret <4 x i32> splat (i32 12345)
}

define internal i32 @__hipparcos_native_transpose(i32 %word) noinline {
  ret i32 12345
}

define internal i16 @__hipparcos_native_bfloat_add(i16 %a, i16 %b) noinline {
  ret i16 12345
}

define void @k(ptr addrspace(1) %out, i32 %offset) "hipparcos-kernel" {
  %shared = inttoptr i32 %offset to ptr addrspace(3)
  %row = addrspacecast ptr addrspace(3) %shared to ptr
  %words = call <4 x i32> @__hipparcos_native_load_matrices(ptr %row, i32 2, i32 1)
  %second = extractelement <4 x i32> %words, i32 1
  %turned = call i32 @__hipparcos_native_transpose(i32 %second)
  %low = trunc i32 %turned to i16
  %sum = call i16 @__hipparcos_native_bfloat_add(i16 %low, i16 16256)
  store i16 %sum, ptr addrspace(1) %out
  ret void
}
