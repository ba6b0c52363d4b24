; C passes the variable itself, so the callee must get a copy.
; passes: arguments
; check: call void @llvm.memcpy
; check: call void @change(ptr %
declare void @change(ptr byval([4 x i32]))

define void @caller() {
  %variable = alloca [4 x i32]
  call void @change(ptr byval([4 x i32]) %variable)
  ret void
}
