; passes: half
; check: load i16
; check: fdiv float
; check: store i16
; check-not: half

define void @k(ptr addrspace(1) %p, i32 %n) "hipparcos-kernel" {
  %x = load half, ptr addrspace(1) %p
  %y = fdiv half 0xH3C00, %x
  store half %y, ptr addrspace(1) %p
  ret void
}
