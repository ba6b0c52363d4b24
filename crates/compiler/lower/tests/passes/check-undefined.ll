; passes: check
; error: the device function 'missing(int)' is not defined
declare void @_Z7missingi(i32)

define void @caller() {
  call void @_Z7missingi(i32 1)
  ret void
}
