; passes: scopes
; check: atomicrmw uinc_wrap ptr %p, i32 1 syncscope("block") monotonic
; check: atomicrmw add ptr %p, i32 1 seq_cst
define void @increment__hipparcos_block_scope(ptr %p) {
  atomicrmw uinc_wrap ptr %p, i32 1 seq_cst
  ret void
}

define void @plain(ptr %p) {
  atomicrmw add ptr %p, i32 1 seq_cst
  ret void
}
