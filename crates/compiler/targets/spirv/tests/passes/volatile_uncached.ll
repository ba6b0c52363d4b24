; On Intel's GPUs, a volatile access bypasses the caches.
; passes: volatile
; device: intel-gpu
; check-count: 2 !hipparcos.uncached
; check-not: MemoryBarrier

define void @k(ptr addrspace(1) %p, i32 %n) "hipparcos-kernel" {
  %seen = load volatile i32, ptr addrspace(1) %p
  store volatile i32 %n, ptr addrspace(1) %p
  ret void
}
