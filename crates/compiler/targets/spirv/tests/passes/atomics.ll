; A narrow atomic swaps the word around it; a wide one keeps its scope and order.
; passes: atomics
; device: intel-cpu
; check: AtomicCompareExchange...(ptr addrspace(1) ..., i32 0, i32 0, i32 0,
; check: AtomicUMax...(ptr addrspace(1) %p, i32 1, i32 770, i64 9)
; check: MemoryBarrier...(i32 2, i32 784)
; check-not: atomicrmw

define void @k(ptr addrspace(1) %p, i32 %n) "hipparcos-kernel" {
  %a = atomicrmw add ptr addrspace(1) %p, i16 3 monotonic
  %b = atomicrmw umax ptr addrspace(1) %p, i64 9 syncscope("device") acquire
  fence syncscope("block") seq_cst
  ret void
}
