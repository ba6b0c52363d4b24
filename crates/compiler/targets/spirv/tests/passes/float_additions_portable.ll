; passes: atomics
; check: fadd float
; check: AtomicCompareExchange
; check-not: FAddEXT

define void @k(ptr addrspace(1) %p, i32 %n) "hipparcos-kernel" {
  %a = atomicrmw fadd ptr addrspace(1) %p, float 1.0 monotonic
  ret void
}
