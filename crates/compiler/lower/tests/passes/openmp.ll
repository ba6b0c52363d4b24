; Serial code that writes runs on the first thread, and a variable that regions only read is copied.
; passes: openmp,teams
; check: region: Some(Region { mode: Generic, reduction_bytes: 0, variable_bytes: 0 })
; check: call i32 @__hipparcos_thread_index(i32 0)
; check-count: 2 call void @__hipparcos_barrier()
; check-not: call void @__kmpc_parallel_60
@__omp_offloading_a_kernel_environment = constant { { i8, i8, i8, i32, i32, i32, i32, i32 } } { { i8, i8, i8, i32, i32, i32, i32, i32 } { i8 1, i8 0, i8 1, i32 1, i32 64, i32 0, i32 0, i32 0 } }
declare ptr @__kmpc_alloc_shared(i64)
declare void @__kmpc_parallel_60(ptr, i32, i32, i32, i32, ptr, ptr, ptr, i64, i32)

define internal void @body(ptr %thread, ptr %bound, ptr %captured) {
  %out = load ptr, ptr %captured
  atomicrmw add ptr %out, i32 1 monotonic
  ret void
}

define ptx_kernel void @__omp_offloading_a(ptr %team, ptr %out) {
  %list = alloca [1 x ptr]
  %captured = call ptr @__kmpc_alloc_shared(i64 8)
  store ptr %out, ptr %captured
  store ptr %captured, ptr %list
  store i32 0, ptr %out
  call void @__kmpc_parallel_60(ptr null, i32 0, i32 1, i32 -1, i32 -1, ptr @body, ptr null, ptr %list, i64 1, i32 0)
  ret void
}

!llvm.module.flags = !{!0}
!0 = !{i32 7, !"openmp-device", i32 51}
