; passes: variadics
; check: define internal i32 @first(ptr ...%varargs)
; check-not: va_start(
define internal i32 @first(...) {
  %list = alloca ptr
  call void @llvm.va_start.p0(ptr %list)
  %place = load ptr, ptr %list
  %value = load i32, ptr %place
  ret i32 %value
}

define i32 @caller() {
  %value = call i32 (...) @first(i32 7)
  ret i32 %value
}
