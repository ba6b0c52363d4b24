; Three edges lead to the call, one from a wait. The lanes that skip it say so too.
; check-count: 1 activemask
; check-count: 2 match.any.sync
declare void @__hipparcos_yield()
declare i32 @__hipparcos_converged_mask()
declare i32 @__hipparcos_thread_index(i32)

define void @k(ptr addrspace(1) %flags) "hipparcos-kernel" {
entry:
  %thread = call i32 @__hipparcos_thread_index(i32 0)
  %flag = getelementptr i32, ptr addrspace(1) %flags, i32 %thread
  %waits = icmp eq i32 %thread, 3
  br i1 %waits, label %poll, label %others
poll:
  %seen = load volatile i32, ptr addrspace(1) %flag
  call void @__hipparcos_yield()
  %is_set = icmp ne i32 %seen, 0
  br i1 %is_set, label %join, label %poll
others:
  %own = load volatile i32, ptr addrspace(1) %flag
  %skips = icmp eq i32 %own, 7
  br i1 %skips, label %done, label %join
join:
  %mask = call i32 @__hipparcos_converged_mask()
  store i32 %mask, ptr addrspace(1) %flag
  br label %done
done:
  ret void
}
