; The mask is read before the wait, and the branch after it narrows the mask by a vote.
; check-count: 1 activemask
; check-count: 2 vote.sync.ballot
declare void @__hipparcos_yield()
declare i32 @__hipparcos_converged_mask()
declare i32 @__hipparcos_thread_index(i32)

define void @k(ptr addrspace(1) %flags) "hipparcos-kernel" {
entry:
  %thread = call i32 @__hipparcos_thread_index(i32 0)
  %flag = getelementptr i32, ptr addrspace(1) %flags, i32 %thread
  br label %poll
poll:
  %seen = load volatile i32, ptr addrspace(1) %flag
  call void @__hipparcos_yield()
  %is_set = icmp ne i32 %seen, 0
  br i1 %is_set, label %all, label %poll
all:
  %is_first = icmp ult i32 %thread, 5
  br i1 %is_first, label %some, label %done
some:
  %mask = call i32 @__hipparcos_converged_mask()
  store i32 %mask, ptr addrspace(1) %flag
  br label %done
done:
  ret void
}
