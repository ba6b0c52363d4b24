; A structure is split into the members that are read, and an unused parameter goes.
; passes: parameters,optimise,slots
; check: slots: [Slot { offset: 12, size: 4, kind: Float }, Slot { offset: 16, size: 8, kind: Pointer }], argument_bytes: 24...max_threads: Some(128)
; check: define void @kernel(float %0, ptr addrspace(1) %1)
%Job = type { i8, float, ptr }

define ptx_kernel void @kernel(i1 %unused, ptr byval(%Job) align 8 %job) "nvvm.maxntid"="128" {
  %second = getelementptr %Job, ptr %job, i32 0, i32 1
  %third = getelementptr %Job, ptr %job, i32 0, i32 2
  %value = load float, ptr %second
  %out = load ptr, ptr %third
  store float %value, ptr %out
  ret void
}
