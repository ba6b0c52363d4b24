; passes: function-pointers
; mode: debug
; check: @table = global [2 x ptr] [ptr inttoptr (i64 16 to ptr), ptr inttoptr (i64 32 to ptr)]
; check: switch i64 ..., label %bad_call
; check-count: 1 call i32 @same(i32 1)
; check-not: i64 32, label
@table = global [2 x ptr] [ptr @same, ptr @other]

define i32 @same(i32 %x) {
  ret i32 %x
}

define void @other() {
  ret void
}

define i32 @caller(ptr %callee) {
  %result = call i32 %callee(i32 1)
  ret i32 %result
}
