; Only where no denormal can reach it does a root flush them.
; check: rsqrt.approx.ftz.f32
; check: rsqrt.approx.ftz.f32
; check: rsqrt.approx.f32
; check: rsqrt.approx.f32
define internal float @__hipparcos_native_rsqrt(float %x) noinline {
  ret float poison
}

define void @k(ptr addrspace(1) %p, float %x, float %y) "hipparcos-kernel" {
  %shifted = fadd float %x, 0.5
  %a = call float @__hipparcos_native_rsqrt(float %shifted)
  %softened = call float @llvm.fma.f32(float %y, float %y, float 0.5)
  %squares = call float @llvm.fma.f32(float %a, float %a, float %softened)
  %b = call float @__hipparcos_native_rsqrt(float %squares)
  %lowered = call float @llvm.fma.f32(float %y, float %y, float -0.25)
  %cancelling = call float @llvm.fma.f32(float %b, float %b, float %lowered)
  %c = call float @__hipparcos_native_rsqrt(float %cancelling)
  %barely = fadd float %c, 0x3810000000000000
  %d = call float @__hipparcos_native_rsqrt(float %barely)
  store float %d, ptr addrspace(1) %p
  ret void
}
