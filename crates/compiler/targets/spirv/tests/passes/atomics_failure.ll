; A compare-and-swap that fails still orders as it was asked to, also where success asks for less.
; passes: atomics
; device: intel-cpu
; check: AtomicCompareExchange...(ptr addrspace(1) %p, i32 0, i32 770, i32 770, i32 2, i32 1)
; check: AtomicCompareExchange...(ptr addrspace(1) %p, i32 0, i32 776, i32 770, i32 4, i32 3)
; check: AtomicCompareExchange...(ptr addrspace(1) %p, i32 0, i32 784, i32 784, i32 6, i32 5)

define void @k(ptr addrspace(1) %p, i32 %n) "hipparcos-kernel" {
  %a = cmpxchg ptr addrspace(1) %p, i32 1, i32 2 monotonic acquire
  %b = cmpxchg ptr addrspace(1) %p, i32 3, i32 4 release acquire
  %c = cmpxchg ptr addrspace(1) %p, i32 5, i32 6 acquire seq_cst
  ret void
}
