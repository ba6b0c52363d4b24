; The first shuffle reads the lane four above, or its own. The second wraps around, so it is no such shuffle.
; passes: execution
; device: intel-gpu
; check: GroupNonUniformShuffleDown...(i32 3, i32 %n, i32 4)
; check: GroupNonUniformShuffle.i32

declare i32 @__hipparcos_lane()
declare i32 @__hipparcos_shuffle(i32, i32, i32) convergent

define void @k(ptr addrspace(1) %p, i32 %n) "hipparcos-kernel" {
  %lane = call i32 @__hipparcos_lane()
  %above = add i32 %lane, 4
  %exists = icmp ult i32 %above, 32
  %source = select i1 %exists, i32 %above, i32 %lane
  %x = call i32 @__hipparcos_shuffle(i32 -1, i32 %n, i32 %source)
  %y = call i32 @__hipparcos_shuffle(i32 -1, i32 %x, i32 %above)
  store i32 %y, ptr addrspace(1) %p
  ret void
}
