; The first barrier follows only a load that has ended. The second lies between a load that may not
; have, and a store. The third follows that store, and the last precedes no global access.
; passes: memory,spaces,execution,fences
; device: intel-gpu
; check: ControlBarrier...(i32 2, i32 2, i32 272)
; check: ControlBarrier...(i32 2, i32 2, i32 784)
; check: ControlBarrier...(i32 2, i32 2, i32 784)
; check: ControlBarrier...(i32 2, i32 2, i32 272)

@tile = internal addrspace(3) global i32 undef
declare void @__hipparcos_barrier() convergent

define void @k(ptr addrspace(1) %p, ptr addrspace(1) %q) "hipparcos-kernel" {
  %staged = load i32, ptr addrspace(1) %p
  store i32 %staged, ptr addrspace(3) @tile
  call void @__hipparcos_barrier()
  %kept = load i32, ptr addrspace(1) %q
  call void @__hipparcos_barrier()
  store i32 %kept, ptr addrspace(1) %p
  call void @__hipparcos_barrier()
  %again = load i32, ptr addrspace(1) %q
  store i32 %again, ptr addrspace(3) @tile
  call void @__hipparcos_barrier()
  ret void
}
