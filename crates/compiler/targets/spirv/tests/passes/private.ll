; A private array that is used only between two barriers is also touched at the start.
; passes: execution,simplify,private
; check: store i8 0
; check: ControlBarrier
; check: load i32

define void @k(ptr addrspace(1) %p, i32 %n) "hipparcos-kernel" {
  %own = alloca [2 x i32]
  call void @__hipparcos_barrier()
  store i64 7, ptr %own
  %member = getelementptr i32, ptr %own, i32 %n
  %x = load i32, ptr %member
  store i32 %x, ptr addrspace(1) %p
  ret void
}

declare void @__hipparcos_barrier() convergent
