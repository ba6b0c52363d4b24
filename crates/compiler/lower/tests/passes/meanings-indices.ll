; Only a signed sum is widened, and only for the address.
; passes: meanings
; check: sext i32 %i to i64
; check: add i64 %..., -2
; check: getelementptr float, ptr %p, i64 %wrapped
; check: ret i64 %wide
; check-count: 1 add i64
define i64 @neighbours(ptr %p, i32 %i) {
  %before = sub nsw i32 %i, 2
  %wide = sext i32 %before to i64
  %left = getelementptr inbounds float, ptr %p, i64 %wide
  %unsigned = add i32 %i, 1
  %wrapped = sext i32 %unsigned to i64
  %right = getelementptr inbounds float, ptr %p, i64 %wrapped
  ret i64 %wide
}
