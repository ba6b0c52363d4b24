; Members at a scattered address are loaded together, one lane at a time.
; block: 32 1 1
; check: load <2 x float>
; check-not: gather

define void @kernel(ptr addrspace(1) %out, ptr addrspace(1) %in) "hipparcos-kernel" {
entry:
  %lane = call i32 @__hipparcos_lane()
  %cell = getelementptr i32, ptr addrspace(1) %out, i32 %lane
  %place = load i32, ptr addrspace(1) %cell
  %first = getelementptr float, ptr addrspace(1) %in, i32 %place
  %second = getelementptr float, ptr addrspace(1) %first, i32 1
  %x = load float, ptr addrspace(1) %first
  %y = load float, ptr addrspace(1) %second
  %sum = fadd float %x, %y
  store float %sum, ptr addrspace(1) %cell
  ret void
}

declare i32 @__hipparcos_lane()
