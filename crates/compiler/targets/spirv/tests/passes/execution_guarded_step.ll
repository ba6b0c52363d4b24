; A step under a simple condition is taken by all lanes, so the kernel needs no rounds.
; passes: execution
; device: intel-gpu
; check: store i32 %sum, ptr addrspace(1) %p
; check: ControlBarrier...(i32 3, i32 3,
; check: store i32 ..., ptr addrspace(1) %q
; check-not: GroupNonUniformBallot

declare i32 @__hipparcos_thread_index(i32)
declare void @hipparcos.step() convergent

define void @k(ptr addrspace(1) %p, ptr addrspace(1) %q) "hipparcos-kernel" {
entry:
  %thread = call i32 @__hipparcos_thread_index(i32 0)
  %skips = trunc i32 %thread to i1
  br i1 %skips, label %done, label %guarded
guarded:
  %sum = add i32 %thread, 5
  store i32 %sum, ptr addrspace(1) %p
  call void @hipparcos.step()
  store i32 %sum, ptr addrspace(1) %q
  br label %done
done:
  %last = phi i32 [ 0, %entry ], [ %sum, %guarded ]
  store volatile i32 %last, ptr addrspace(1) %q
  ret void
}
