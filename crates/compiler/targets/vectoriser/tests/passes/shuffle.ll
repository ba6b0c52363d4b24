; A butterfly exchange is a permutation of one vector.
; block: 32 1 1
; check: shufflevector <32 x i32>...<i32 1, i32 0, i32 3, i32 2,
; check-not: gather

define void @kernel(ptr addrspace(1) %out, ptr addrspace(1) %in, i32 %n) "hipparcos-kernel" {
entry:
  %lane = call i32 @__hipparcos_lane()
  %cell = getelementptr i32, ptr addrspace(1) %out, i32 %lane
  %own = load i32, ptr addrspace(1) %cell
  %other = xor i32 %lane, 1
  %value = call i32 @__hipparcos_shuffle(i32 -1, i32 %own, i32 %other)
  store i32 %value, ptr addrspace(1) %cell
  ret void
}

declare i32 @__hipparcos_shuffle(i32, i32, i32)
declare i32 @__hipparcos_lane()
