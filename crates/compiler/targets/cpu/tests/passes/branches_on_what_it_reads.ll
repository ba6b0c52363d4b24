; What the kernel reads decides whether it stores.
; passes: scalar
; check: has_fixed_addresses: false

define void @k(ptr addrspace(1) %p) "hipparcos-kernel" {
  %read = load i64, ptr addrspace(1) %p
  %next = add i64 %read, 1
  %is_due = icmp eq i64 %next, 9
  br i1 %is_due, label %due, label %end
due:
  store i64 0, ptr addrspace(1) %p
  br label %end
end:
  ret void
}
