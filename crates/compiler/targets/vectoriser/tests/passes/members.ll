; The members of a short vector type are loaded together and then separated.
; block: 64 1 1
; check: load <16 x float>
; check-not: gather

define void @kernel(ptr addrspace(1) %out, ptr addrspace(1) %in, i32 %n) "hipparcos-kernel" {
entry:
  %x = call i32 @__hipparcos_thread_index(i32 0)
  %from = getelementptr <2 x float>, ptr addrspace(1) %in, i32 %x
  %pair = load <2 x float>, ptr addrspace(1) %from
  %a = extractelement <2 x float> %pair, i32 0
  %b = extractelement <2 x float> %pair, i32 1
  %sum = fadd float %a, %b
  %to = getelementptr float, ptr addrspace(1) %out, i32 %x
  store float %sum, ptr addrspace(1) %to
  ret void
}

declare i32 @__hipparcos_thread_index(i32)
