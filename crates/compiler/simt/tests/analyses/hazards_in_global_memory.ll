; Plain global accesses are ordered only by a fence, and volatile ones always. Additions commute.
; analysis: hazards
; block: 64 1 1
; check: %plain = load
; check: fence
; check: hipparcos.step
; check: %fenced = load
; check: store volatile
; check: hipparcos.step
; check: %polled = load volatile
; check-count: 2 hipparcos.step

define void @k(ptr addrspace(1) %p) "hipparcos-kernel" {
  %t = call i32 @__hipparcos_thread_index(i32 0)
  %own = getelementptr i32, ptr addrspace(1) %p, i32 %t
  store i32 %t, ptr addrspace(1) %own
  %plain = load i32, ptr addrspace(1) %p
  fence seq_cst
  %fenced = load i32, ptr addrspace(1) %p
  store volatile i32 %t, ptr addrspace(1) %own
  %polled = load volatile i32, ptr addrspace(1) %p
  call void @__hipparcos_barrier()
  %first = atomicrmw add ptr addrspace(1) %p, i32 1 monotonic
  %second = atomicrmw sub ptr addrspace(1) %p, i32 %t monotonic
  ret void
}

declare i32 @__hipparcos_thread_index(i32)
declare void @__hipparcos_barrier()
