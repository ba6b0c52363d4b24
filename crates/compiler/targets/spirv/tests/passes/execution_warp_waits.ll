; On a GPU, a warp that waits as a whole stays a native one, and needs no rounds.
; passes: execution
; device: intel-gpu
; check: native_warps: true
; check-count: 1 GroupNonUniformBallot
; check-not: ControlBarrier
; check-not: switch

declare i32 @__hipparcos_ballot(i32, i32) convergent
declare void @__hipparcos_yield()

define void @k(ptr addrspace(1) %p, i32 %n) "hipparcos-kernel" {
entry:
  br label %wait
wait:
  call void @__hipparcos_yield()
  %flag = load volatile i32, ptr addrspace(1) %p
  %lanes = call i32 @__hipparcos_ballot(i32 -1, i32 %flag)
  %again = icmp eq i32 %lanes, 0
  br i1 %again, label %wait, label %done
done:
  ret void
}
