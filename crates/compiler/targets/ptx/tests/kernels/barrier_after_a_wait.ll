; After a wait, a barrier joins the lanes, also if some of them end instead of coming.
; check-count: 2 bar.sync
; check-count: 0 barrier.sync
declare void @__hipparcos_barrier()
declare i32 @__hipparcos_thread_index(i32)

define void @k(ptr addrspace(1) %flags) "hipparcos-kernel" {
entry:
  %thread = call i32 @__hipparcos_thread_index(i32 0)
  %flag = getelementptr i32, ptr addrspace(1) %flags, i32 %thread
  br label %poll
poll:
  %seen = load volatile i32, ptr addrspace(1) %flag
  %is_set = icmp ne i32 %seen, 0
  br i1 %is_set, label %all, label %poll
all:
  call void @__hipparcos_barrier()
  %is_first = icmp ult i32 %thread, 5
  br i1 %is_first, label %some, label %done
some:
  store i32 0, ptr addrspace(1) %flag
  call void @__hipparcos_barrier()
  br label %done
done:
  ret void
}
