; The library is linked by name, for intrinsics too, and for what it needs itself.
; passes: library
; check-count: 2 call float @__hipparcos_sinf(
; check-count: 1 define internal float @__hipparcos_exp2f
; check-count: 1 call float @llvm.sqrt.f32
; check-not: __hipparcos_unused
declare float @sinf(float)
declare float @sqrtf(float)

define float @maths(float %x) {
  %a = call float @sinf(float %x)
  %b = call float @llvm.sin.f32(float %a)
  %c = call float @sqrtf(float %b)
  ret float %c
}
