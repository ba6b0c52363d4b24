; Only a divisor that could trap is replaced.
; passes: scalar
; check: icmp eq i32 ..., -2147483648
; check: select i1 ..., i32 1,
; check: sdiv
; check: select i1 ..., i32 1,
; check: urem
; check: sdiv i32 %b, 7
; check-count: 2 select

define void @k(ptr addrspace(1) %p, i32 %n, i32 %d) "hipparcos-kernel" {
  %a = sdiv i32 %n, %d
  %b = urem i32 %a, %d
  %c = sdiv i32 %b, 7
  store i32 %c, ptr addrspace(1) %p
  ret void
}
