; passes: integers
; check-count: 2 load i64
; check: u_mul_hi
; check: and i64 ..., 16777215
; check: store i16
; check: store i8
; check-not: i128
; check-not: i24

define void @k(ptr addrspace(1) %p, i32 %n) "hipparcos-kernel" {
  %x = load i128, ptr addrspace(1) %p
  %y = mul i128 %x, %x
  %z = ashr i128 %y, 70
  %w = trunc i128 %z to i24
  store i24 %w, ptr addrspace(1) %p
  ret void
}
