; A table that is only read stays where all threads share it.
; passes: parameters,optimise,slots
; check: Slot { offset: 0, size: 400, kind: Bytes }
; check-not: alloca
define ptx_kernel void @kernel(ptr byval([100 x i32]) align 4 %table, i64 %index, ptr %out) {
  %place = getelementptr i32, ptr %table, i64 %index
  %value = load i32, ptr %place
  store i32 %value, ptr %out
  ret void
}
