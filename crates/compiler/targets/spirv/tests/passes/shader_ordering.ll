; A release makes earlier writes available, and a sequentially consistent load follows a full fence.
; shader: aliases
; check: AtomicStore...i32 5, i32 8516
; check: MemoryBarrier...(i32 5, i32 24904)
; check: AtomicLoad...i32 5, i32 16706

define void @k(ptr addrspace(1) %flag, ptr addrspace(1) %out) "hipparcos-kernel" {
  store atomic i32 1, ptr addrspace(1) %flag release, align 4
  %seen = load atomic i32, ptr addrspace(1) %out seq_cst, align 4
  store i32 %seen, ptr addrspace(1) %flag
  ret void
}
