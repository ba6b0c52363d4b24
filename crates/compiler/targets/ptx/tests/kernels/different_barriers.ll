; Lanes that may wait at different barriers take the aligned one only if they find themselves together.
; check: match.all.sync.b32 lanes|same, 0, -1; @same bar.sync 0; @!same barrier.sync 0;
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
  br i1 %is_first, label %some, label %others
some:
  store i32 0, ptr addrspace(1) %flag
  call void @__hipparcos_barrier()
  br label %done
others:
  call void @__hipparcos_barrier()
  store i32 1, ptr addrspace(1) %flag
  br label %done
done:
  ret void
}
