; What the kernel reads reaches an address.
; passes: scalar
; check: has_fixed_addresses: false

define void @k(ptr addrspace(1) %p) "hipparcos-kernel" {
  %read = load i64, ptr addrspace(1) %p
  %next = add i64 %read, 1
  %place = getelementptr i64, ptr addrspace(1) %p, i64 %next
  store i64 0, ptr addrspace(1) %place
  ret void
}
