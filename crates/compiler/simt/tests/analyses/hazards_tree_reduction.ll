; A tree reduction with barriers, and a thread's own elements, get no step.
; analysis: hazards
; block: 256 1 1
; check-count: 0 hipparcos.step

@cells = internal addrspace(3) global [512 x i32] undef

define void @k(ptr addrspace(1) %p) "hipparcos-kernel" {
start:
  %t = call i32 @__hipparcos_thread_index(i32 0)
  %own = getelementptr i32, ptr addrspace(3) @cells, i32 %t
  %second = getelementptr i32, ptr addrspace(3) %own, i32 256
  store i32 %t, ptr addrspace(3) %second
  %old = load i32, ptr addrspace(3) %own
  store i32 %old, ptr addrspace(1) %p
  br label %round
round:
  %half = phi i32 [ 128, %start ], [ %next, %latch ]
  call void @__hipparcos_barrier()
  %works = icmp ult i32 %t, %half
  br i1 %works, label %add, label %latch
add:
  %partner = getelementptr i32, ptr addrspace(3) %own, i32 %half
  %left = load i32, ptr addrspace(3) %own
  %right = load i32, ptr addrspace(3) %partner
  %sum = add i32 %left, %right
  store i32 %sum, ptr addrspace(3) %own
  br label %latch
latch:
  %next = lshr i32 %half, 1
  %ends = icmp eq i32 %next, 0
  br i1 %ends, label %done, label %round
done:
  ret void
}

declare i32 @__hipparcos_thread_index(i32)
declare void @__hipparcos_barrier() convergent
