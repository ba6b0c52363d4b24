; A value in brackets can be computed again.
; analysis: liveness
; check: start:.
; check: after: (own) square.

define void @k(ptr addrspace(1) %p) "hipparcos-kernel" {
start:
  %t = call i32 @__hipparcos_thread_index(i32 0)
  %own = getelementptr i32, ptr addrspace(1) %p, i32 %t
  %read = load i32, ptr addrspace(1) %own
  %square = mul i32 %read, %read
  br label %after
after:
  store i32 %square, ptr addrspace(1) %own
  ret void
}

declare i32 @__hipparcos_thread_index(i32)
