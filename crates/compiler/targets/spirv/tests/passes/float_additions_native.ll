; passes: atomics
; device: intel-gpu
; check: AtomicFAddEXT
; check-not: CompareExchange

define void @k(ptr addrspace(1) %p, i32 %n) "hipparcos-kernel" {
  %a = atomicrmw fadd ptr addrspace(1) %p, float 1.0 monotonic
  ret void
}
