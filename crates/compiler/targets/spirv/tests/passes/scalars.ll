; Vectors and structures fall apart, and packed truths are gathered by shifts.
; passes: scalars
; check-count: 4 load i32
; check-count: 4 icmp sgt i32
; check: store i4
; check-not: <4 x
; check-not: {i

define void @k(ptr addrspace(1) %p, i32 %n) "hipparcos-kernel" {
  %v = load <4 x i32>, ptr addrspace(1) %p
  %positive = icmp sgt <4 x i32> %v, zeroinitializer
  %bits = bitcast <4 x i1> %positive to i4
  %lane = extractelement <4 x i32> %v, i32 %n
  %half = insertvalue { i4, [0 x i8], i32 } poison, i4 %bits, 0
  %pair = insertvalue { i4, [0 x i8], i32 } %half, i32 %lane, 2
  store { i4, [0 x i8], i32 } %pair, ptr addrspace(1) %p
  ret void
}
