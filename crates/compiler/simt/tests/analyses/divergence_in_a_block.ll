; What is uniform in each warp need not be so in the block.
; analysis: divergence
; check: warp: varies
; check: votes: varies
; check: count: uniform

define void @k() "hipparcos-kernel" {
  %x = call i32 @__hipparcos_thread_index(i32 0)
  %warp = lshr i32 %x, 5
  %votes = call i32 @__hipparcos_ballot(i32 -1, i32 %x)
  %count = call i32 @__hipparcos_barrier_count(i32 %x)
  ret void
}

declare i32 @__hipparcos_thread_index(i32)
declare i32 @__hipparcos_ballot(i32, i32)
declare i32 @__hipparcos_barrier_count(i32)
