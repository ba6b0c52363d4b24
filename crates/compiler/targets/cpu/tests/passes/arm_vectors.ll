; On Arm, neighbouring threads share NEON's registers, and plain accesses get no barrier.
; passes: best,arm
; check: fmla...v....4s
; check-not: dmb

define void @k(ptr addrspace(1) %x, ptr addrspace(1) %y) "hipparcos-kernel" {
  %thread = call i32 @__hipparcos_thread_index(i32 0)
  %from = getelementptr float, ptr addrspace(1) %x, i32 %thread
  %to = getelementptr float, ptr addrspace(1) %y, i32 %thread
  %a = load float, ptr addrspace(1) %from
  %b = load float, ptr addrspace(1) %to
  %sum = call float @llvm.fma.f32(float %a, float %a, float %b)
  store float %sum, ptr addrspace(1) %to
  ret void
}

declare i32 @__hipparcos_thread_index(i32)
