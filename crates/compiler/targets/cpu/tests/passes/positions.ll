; Positions rise through a loop's body, a callee, the latch and the exit, however the blocks are
; written. Request 0 is a step, 1 an active mask and 3 a barrier.
; passes: scalar
; check: meets: true, longest_path: None
; check: define void @hipparcos_run_thread
; check: i32 4, i64 4,
; check: i32 0, i64 0,
; check: store i32 1
; check: call void @twice(i64 1, ptr
; check: i32 0, i64 3,
; check: br i1
; check: define internal void @twice(i64 %0, ptr
; check: add i64 %0, 0
; check: add i64 %0, 1

@tile = internal addrspace(3) global i32 undef

define void @k(i1 %again) "hipparcos-kernel" {
  br label %round
after:
  call void @__hipparcos_barrier()
  ret void
round:
  store i32 1, ptr addrspace(3) @tile
  call void @twice()
  br i1 %again, label %round, label %after
}

define internal void @twice() {
  call i32 @__hipparcos_active_mask()
  call i32 @__hipparcos_active_mask()
  ret void
}

declare void @__hipparcos_barrier()
declare i32 @__hipparcos_active_mask()
