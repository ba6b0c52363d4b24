; Where all threads that are left meet, a barrier serves for a step, and no scheduler is needed.
; passes: execution
; check: shared_bytes: 0
; check-count: 1 ControlBarrier

define void @k(ptr addrspace(1) %p, i32 %n) "hipparcos-kernel" {
  %t = call i32 @__hipparcos_thread_index(i32 0)
  %in = icmp ult i32 %t, %n
  br i1 %in, label %work, label %done
work:
  call void @__hipparcos_sync_warp(i32 -1)
  store i32 %t, ptr addrspace(1) %p
  br label %done
done:
  ret void
}

declare i32 @__hipparcos_thread_index(i32)
declare void @__hipparcos_sync_warp(i32) convergent
