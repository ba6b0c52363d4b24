; A kernel that flushes gets the instructions that do, and no tests of its own.
; check: mul.rn.ftz.f32
; check: add.rz.ftz.f32
; check: ex2.approx.ftz.f32
; check: cvt.rm.ftz.f32.f64
; check: fma.rn.ftz.f32
; check: cvt.rmi.ftz.s32.f32
; check-not: selp
define void @k(ptr addrspace(1) %p, float %x, float %y) "hipparcos-kernel" "hipparcos-flush" {
  %product = fmul float %x, %y
  %sum = call float @__hipparcos_native_fadd_rz(float %product, float %x)
  %power = call float @__hipparcos_native_exp2(float %sum)
  %wide = fpext float %power to double
  %narrow = call float @__hipparcos_native_double2float_rd(double %wide)
  %fused = call float @llvm.fma.f32(float %narrow, float %x, float %y)
  %whole = call float @llvm.floor.f32(float %fused)
  %integer = call i32 @llvm.fptosi.sat.i32.f32(float %whole)
  store i32 %integer, ptr addrspace(1) %p
  ret void
}

define internal float @__hipparcos_native_fadd_rz(float %x, float %y) {
  ret float %x
}

define internal float @__hipparcos_native_exp2(float %x) {
  ret float %x
}

define internal float @__hipparcos_native_double2float_rd(double %x) {
  ret float 0.0
}
