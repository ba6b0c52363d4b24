; passes: bfloat
; check: fadd float
; check: call i16 @__hipparcos_round_bfloat(
; check: store i16
; check-not: bfloat,
define void @add(ptr %p, bfloat %x) {
  %place = getelementptr [4 x bfloat], ptr %p, i64 0, i64 1
  %old = load bfloat, ptr %place
  %sum = fadd bfloat %old, %x
  store bfloat %sum, ptr %place
  ret void
}
