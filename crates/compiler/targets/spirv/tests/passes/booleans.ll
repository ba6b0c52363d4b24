; passes: booleans
; check: load i8
; check: xor i1
; check: store i8
; check-not: trunc
; check-not: add i1

define void @k(ptr addrspace(1) %p, i32 %n) "hipparcos-kernel" {
  %x = load i1, ptr addrspace(1) %p
  %y = trunc i32 %n to i1
  %z = add i1 %x, %y
  store i1 %z, ptr addrspace(1) %p
  ret void
}
