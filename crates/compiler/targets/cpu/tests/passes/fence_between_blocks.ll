; A fence of the device keeps a later read behind an earlier write, which x86-64 needs telling.
; passes: scalar,x86
; check: lock...orl

define void @k(ptr addrspace(1) %own, ptr addrspace(1) %other) "hipparcos-kernel" {
  store volatile i32 1, ptr addrspace(1) %own
  fence syncscope("device") seq_cst
  %seen = load volatile i32, ptr addrspace(1) %other
  store i32 %seen, ptr addrspace(1) %own
  ret void
}
