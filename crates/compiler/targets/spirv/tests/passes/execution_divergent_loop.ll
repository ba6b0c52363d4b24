; Threads leave in different rounds: two phases repeat, after a barrier that clears the flag.
; passes: execution
; check: shared_bytes: 32, shared_bytes_per_thread: 0
; check-count: 2 switch
; check-count: 3 ControlBarrier

define void @k(ptr addrspace(1) %p, i32 %n) "hipparcos-kernel" {
start:
  %t = call i32 @__hipparcos_thread_index(i32 0)
  br label %loop
loop:
  %i = phi i32 [ %t, %start ], [ %next, %loop ]
  call void @__hipparcos_barrier()
  store i32 %i, ptr addrspace(1) %p
  call void @__hipparcos_barrier()
  %next = add i32 %i, 4
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %done
done:
  ret void
}

declare i32 @__hipparcos_thread_index(i32)
declare void @__hipparcos_barrier() convergent
