; A constant string moves into the format, and a float needs no double.
; passes: printf
; check: c"5%% %f\00\00"
; check: call void @__hipparcos_print_constant(i32 0, ..., i32 1, ptr ..., i32 1)
; check: call void @__hipparcos_print(i32 0, ptr %chosen, ptr ..., i32 0)
; check-not: fpext
%printf_args = type { ptr, double }
@text = constant [6 x i8] c"%s %f\00"
@word = constant [3 x i8] c"5%\00"
declare i32 @vprintf(ptr, ptr)

define void @print(float %x, ptr %chosen) {
  %buffer = alloca %printf_args
  %wide = fpext float %x to double
  store ptr @word, ptr %buffer
  %second = getelementptr %printf_args, ptr %buffer, i32 0, i32 1
  store double %wide, ptr %second
  call i32 @vprintf(ptr @text, ptr %buffer)
  call i32 @vprintf(ptr %chosen, ptr null)
  ret void
}
