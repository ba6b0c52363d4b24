; A sum of 32 bits may wrap, so it is taken apart only for an address of 32 bits.
; analysis: addresses
; check: wrapping: p + 4 * sum + 0 in 64 bits
; check: exact: p + 4 * i + 12 in 64 bits
; check: wrapping: p + 4 * i + 8 in 32 bits
; check: narrow: p + 1 * byte + 0 in 32 bits

define void @k(ptr addrspace(1) %p, i32 %i, i8 %b) "hipparcos-kernel" {
  %sum = add i32 %i, 2
  %wide = sext i32 %sum to i64
  %wrapping = getelementptr i32, ptr addrspace(1) %p, i64 %wide
  %proved = add nsw i32 %i, 3
  %exact = getelementptr i32, ptr addrspace(1) %p, i32 %proved
  %byte = add i8 %b, 1
  %narrow = getelementptr i8, ptr addrspace(1) %p, i8 %byte
  ret void
}
