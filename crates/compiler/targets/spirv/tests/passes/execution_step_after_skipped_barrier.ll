; Threads that skip the barrier must end before it opens, so their warp call needs the scheduler.
; passes: execution
; check: shared_bytes: 32

define void @k(ptr addrspace(1) %p, i32 %n) "hipparcos-kernel" {
  %t = call i32 @__hipparcos_thread_index(i32 0)
  %in = icmp ult i32 %t, %n
  br i1 %in, label %wait, label %done
wait:
  call void @__hipparcos_barrier()
  br label %done
done:
  call void @__hipparcos_sync_warp(i32 -1)
  store i32 %t, ptr addrspace(1) %p
  ret void
}

declare i32 @__hipparcos_thread_index(i32)
declare void @__hipparcos_barrier() convergent
declare void @__hipparcos_sync_warp(i32) convergent
