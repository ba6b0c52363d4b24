; A virtual call reaches only the functions in its slot.
; passes: function-pointers
; mode: debug
; check-count: 1 call i32 @second(
; check-not: call i32 @first(
@_ZTV5Shape = constant { [4 x ptr] } { [4 x ptr] [ptr null, ptr null, ptr @first, ptr @second] }

define i32 @first(ptr %object) {
  %table = load ptr, ptr %object
  %slot = getelementptr ptr, ptr %table, i64 1
  %callee = load ptr, ptr %slot
  %result = call i32 %callee(ptr %object)
  ret i32 %result
}

define i32 @second(ptr %object) {
  store ptr getelementptr (i8, ptr @_ZTV5Shape, i64 16), ptr %object
  ret i32 2
}
