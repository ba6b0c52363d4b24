; A product and a sum stay apart, and a conversion takes in the rounding before it.
; check: mul.rn.f32
; check: add.rn.f32
; check: cvt.rmi.s32.f32
; check-not: fma
; check-not: selp
define void @k(ptr addrspace(1) %p, float %x, float %y) "hipparcos-kernel" {
  %product = fmul float %x, %y
  %sum = fadd float %product, %x
  %whole = call float @llvm.floor.f32(float %sum)
  %integer = call i32 @llvm.fptosi.sat.i32.f32(float %whole)
  store i32 %integer, ptr addrspace(1) %p
  ret void
}
