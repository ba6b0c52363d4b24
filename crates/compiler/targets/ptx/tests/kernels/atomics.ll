; Orders become fences, and the system's scope is kept.
; check: fence...gpu
; check: atom...global.add.u32
; check: fence...gpu
; check: atom.sys.max.s64
; check: atom...shared.add.u32
; check-count: 2 fence
@counter = internal addrspace(3) global i32 undef

define void @k(ptr addrspace(1) %p) "hipparcos-kernel" {
  %a = atomicrmw add ptr addrspace(1) %p, i32 1 syncscope("device") acq_rel
  %b = atomicrmw max ptr addrspace(1) %p, i64 7 monotonic
  %c = atomicrmw add ptr addrspace(3) @counter, i32 %a monotonic
  store i32 %c, ptr addrspace(1) %p
  ret void
}
