; A recursive call first checks its stack. Request 8 is an overflow.
; passes: scalar
; check: recursive: true, meets: false, longest_path: None
; check: define internal void @again
; check: llvm.frameaddress
; check: i32 9, i64 0,
; check: call void @again
; check-count: 1 call ptr @llvm.frameaddress

define void @k() "hipparcos-kernel" {
  call void @again()
  ret void
}

define internal void @again() {
  call void @again()
  ret void
}
