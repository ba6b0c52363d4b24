; passes: internalise
; check: @visible = dso_local addrspace(1) externally_initialized global
; check: define internal void @helper
; check-not: @unused
@visible = internal addrspace(1) externally_initialized global i32 0
@unused_variable = internal addrspace(1) global i32 0

define void @helper() {
  ret void
}

define void @unused() {
  ret void
}

define ptx_kernel void @kernel() {
  call void @helper()
  ret void
}
