; passes: casts
; check: and i64 %n, 65535
; check: trunc i64 ... to i32
; check: ashr i64 ..., 48
; check-not: i16

define void @k(ptr addrspace(1) %p, i64 %n) "hipparcos-kernel" {
  %short = trunc i64 %n to i16
  %unsigned = zext i16 %short to i32
  store volatile i32 %unsigned, ptr addrspace(1) %p
  %signed = sext i16 %short to i64
  store volatile i64 %signed, ptr addrspace(1) %p
  ret void
}
