; passes: dynamic-alloca
; check: alloca [8192 x i8], align 16
; check: store volatile i32 3
; check-not: alloca i32
define void @scratch(i64 %count) {
  %numbers = alloca i32, i64 %count
  store volatile i32 1, ptr %numbers
  ret void
}
