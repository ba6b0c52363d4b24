; An fma whose product is also computed alone has a factor tied to its addend. Another stays as it is.
; shader: aliases
; check: %high = fmul float %x, %y
; check: or i32
; check: %alone = call float @llvm.fma.f32(float %low, float %y, float %x)

define void @k(ptr addrspace(1) %numbers, ptr addrspace(1) %other) "hipparcos-kernel" {
  %x = load float, ptr addrspace(1) %numbers
  %y = load float, ptr addrspace(1) %other
  %high = fmul float %x, %y
  %negated = fneg float %high
  %low = call float @llvm.fma.f32(float %x, float %y, float %negated)
  %alone = call float @llvm.fma.f32(float %low, float %y, float %x)
  store float %alone, ptr addrspace(1) %numbers
  ret void
}
