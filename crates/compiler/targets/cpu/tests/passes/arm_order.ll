; On Arm, vectorised code keeps relaxed atomics and volatile accesses in their order.
; passes: best,arm
; check: ldaddal
; check: dmb...ish

define void @k(ptr addrspace(1) %flag, ptr addrspace(1) %values) "hipparcos-kernel" {
  %thread = call i32 @__hipparcos_thread_index(i32 0)
  %place = getelementptr i32, ptr addrspace(1) %values, i32 %thread
  %ticket = atomicrmw add ptr addrspace(1) %flag, i32 1 syncscope("device") monotonic
  %old = load volatile i32, ptr addrspace(1) %place
  %new = add i32 %old, %ticket
  store volatile i32 %new, ptr addrspace(1) %place
  ret void
}

declare i32 @__hipparcos_thread_index(i32)
