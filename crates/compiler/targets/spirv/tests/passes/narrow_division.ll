; No driver sees a narrow integer division that could trap.
; passes: intrinsics
; check: fdiv float
; check-not: srem

define void @k(ptr addrspace(1) %p, i16 %x, i16 %y) "hipparcos-kernel" {
  %rest = srem i16 %x, %y
  store i16 %rest, ptr addrspace(1) %p
  ret void
}
