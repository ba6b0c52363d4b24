; passes: conversions
; check: call i32 @llvm.fptoui.sat.i32.f32(float %x)
; check: trunc i32 ... to i8
define i8 @narrow(float %x) {
  %whole = fptoui float %x to i8
  ret i8 %whole
}
