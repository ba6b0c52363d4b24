; A product is fused though it has another use, and only where both operations allow it.
; passes: fuse
; check: fneg float %a
; check: call float @llvm.fma.f32(float ..., float %b, float %c)
; check: %exact = fadd float
; check-not: contract
define float @both(float %a, float %b, float %c) {
  %product = fmul contract float %a, %b
  %fused = fsub contract float %c, %product
  %exact = fadd float %product, %fused
  ret float %exact
}
