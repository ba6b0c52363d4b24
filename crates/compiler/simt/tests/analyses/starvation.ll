; The lanes that skip the first wait stop at a barrier. Those that skip the second go on to write.
; analysis: starvation
; block: 64 1 1
; check: starves at met
; check-count: 1 starves

define void @k(ptr addrspace(1) %p) "hipparcos-kernel" {
start:
  %t = call i32 @__hipparcos_thread_index(i32 0)
  %leads = icmp eq i32 %t, 0
  br i1 %leads, label %first, label %met
first:
  call void @__hipparcos_yield()
  %one = load i1, ptr addrspace(1) %p
  br i1 %one, label %first, label %met
met:
  call void @__hipparcos_barrier()
  br i1 %leads, label %second, label %done
second:
  call void @__hipparcos_yield()
  %two = load i1, ptr addrspace(1) %p
  br i1 %two, label %second, label %done
done:
  store i1 false, ptr addrspace(1) %p
  ret void
}

declare i32 @__hipparcos_thread_index(i32)
declare void @__hipparcos_barrier()
declare void @__hipparcos_yield()
