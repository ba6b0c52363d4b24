; With no promise from the driver, a fence keeps a volatile access from a stale cache.
; passes: volatile
; check: MemoryBarrier...(i32 1, i32 770)
; check: load volatile
; check: store volatile
; check: MemoryBarrier...(i32 1, i32 772)

define void @k(ptr addrspace(1) %p, i32 %n) "hipparcos-kernel" {
  %seen = load volatile i32, ptr addrspace(1) %p
  store volatile i32 %n, ptr addrspace(1) %p
  ret void
}
