; Once a private pointer is stored, one that is read may be it.
; passes: spaces
; check: addrspacecast ptr %own to ptr addrspace(4)
; check: store volatile i64
; check: inttoptr i64 ... to ptr addrspace(4)

define void @k(ptr addrspace(1) %p, i32 %n) "hipparcos-kernel" {
  %own = alloca i32
  store volatile ptr %own, ptr addrspace(1) %p
  %q = load volatile ptr, ptr addrspace(1) %p
  store i32 %n, ptr %q
  ret void
}
