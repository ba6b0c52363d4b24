; passes: addresses
; check: alloca [6 x i32]
; check: mul nsw i64 ..., 8
; check: getelementptr i8, ptr ..., i64 4
; check-not: { i32

define void @k(ptr addrspace(1) %p, i32 %n) "hipparcos-kernel" {
  %own = alloca [3 x { i32, float }], align 4
  %member = getelementptr inbounds { i32, float }, ptr %own, i32 %n, i32 1
  %x = load volatile float, ptr %member
  store float %x, ptr addrspace(1) %p
  ret void
}
