; A kernel whose threads never meet needs no fibers, and without a loop its work is bounded.
; passes: scalar
; check: meets: false, longest_path: Some(3)
; check: define void @hipparcos_run_thread(ptr
; check: load ptr addrspace(1), ptr ...!invariant.load
; check-not: call

define void @k(ptr addrspace(1) %p) "hipparcos-kernel" {
  %y = call i32 @__hipparcos_thread_index(i32 1)
  store i32 %y, ptr addrspace(1) %p
  ret void
}

declare i32 @__hipparcos_thread_index(i32)
