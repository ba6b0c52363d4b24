; A stock clang's mode marks the kernel. Only a float is flushed where the library asks for it.
; passes: flushing
; check: and i32 ..., 2139095040
; check: store double %wide
; check: attributes ...denormal..."hipparcos-flush"
; check-not: = call
define ptx_kernel void @k(ptr %p, float %narrow, double %wide) "denormal-fp-math-f32"="preserve-sign,preserve-sign" {
  %flushed = call float @llvm.canonicalize.f32(float %narrow)
  store float %flushed, ptr %p
  %kept = call double @llvm.canonicalize.f64(double %wide)
  store double %kept, ptr %p
  ret void
}
