; What the kernel reads reaches only the value that it stores.
; passes: scalar
; check: has_fixed_addresses: true

define void @k(ptr addrspace(1) %p) "hipparcos-kernel" {
  %read = load i64, ptr addrspace(1) %p
  %next = add i64 %read, 1
  store i64 %next, ptr addrspace(1) %p
  ret void
}
