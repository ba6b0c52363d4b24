; Mesa's drivers refuse the scope CrossDevice, which is 0.
; passes: atomics
; check: AtomicIAdd...(ptr addrspace(1) %p, i32 1,
; check: MemoryBarrier...(i32 1,

define void @k(ptr addrspace(1) %p, i32 %n) "hipparcos-kernel" {
  %old = atomicrmw add ptr addrspace(1) %p, i32 %n monotonic
  fence seq_cst
  ret void
}
