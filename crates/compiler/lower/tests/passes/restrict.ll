; What another thread writes is read again after a barrier.
; passes: restrict,parameters,optimise,slots
; check: define void @kernel(ptr addrspace(1) ...captures(none) ... %written, ptr addrspace(1) noalias ...readonly
; check-count: 3 = load
declare void @__hipparcos_barrier() convergent

define ptx_kernel void @kernel(ptr noalias %written, ptr noalias %read) {
  %before = load i32, ptr %written
  call void @__hipparcos_barrier()
  %after = load i32, ptr %written
  %other = load i32, ptr %read
  %some = add i32 %before, %after
  %all = add i32 %some, %other
  store i32 %all, ptr %written
  ret void
}
