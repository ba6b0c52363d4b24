; passes: conversions
; check: call i32 @llvm.fptoui.sat.i32.f32(float %x)
; check: trunc i32 ... to i8
define i8 @narrow(float %x) {
  %whole = fptoui float %x to i8
  ret i8 %whole
}

; check: call i32 @llvm.fptosi.sat.i32.f64(double %x)
; check: fcmp uno double %x, %x
; check: select i1 ..., i32 -2147483648,
; check-count: 1 = select
define i32 @wide(double %x) {
  %whole = call i32 @llvm.fptosi.sat.i32.f64(double %x)
  ret i32 %whole
}
