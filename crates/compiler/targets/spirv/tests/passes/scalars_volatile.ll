; A volatile vector is moved in one piece, so that another block never sees half of it.
; passes: scalars
; check: load volatile <2 x i64>
; check: store volatile <2 x i64>
; check: load volatile i64
; check-count: 3 volatile

define void @k(ptr addrspace(1) %p) "hipparcos-kernel" {
  %wide = load volatile <4 x i32>, ptr addrspace(1) %p, align 16
  store volatile <4 x i32> %wide, ptr addrspace(1) %p, align 16
  %narrow = load volatile <2 x float>, ptr addrspace(1) %p, align 8
  ret void
}
