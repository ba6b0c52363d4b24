; With no shared or private pointer in memory, one that is read from there is global.
; passes: spaces
; check: load i64
; check: inttoptr i64 ... to ptr addrspace(1)
; check-not: addrspace(4)

define void @k(ptr addrspace(1) %p, i32 %n) "hipparcos-kernel" {
  %q = load ptr, ptr addrspace(1) %p
  store i32 %n, ptr %q
  ret void
}
