; check: %dynamic_smem_size
; check: { .reg .pred counted;...barrier.red.popc.u32 %r
declare i32 @__hipparcos_dynamic_shared_bytes()
declare i32 @__hipparcos_barrier_count(i32) convergent

define void @k(ptr addrspace(1) %out) "hipparcos-kernel" {
  %bytes = call i32 @__hipparcos_dynamic_shared_bytes()
  %count = call i32 @__hipparcos_barrier_count(i32 %bytes)
  store i32 %count, ptr addrspace(1) %out
  ret void
}
