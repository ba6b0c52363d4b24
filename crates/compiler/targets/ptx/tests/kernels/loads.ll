; A load moves ahead of a division, but not ahead of a store.
; check: ld.global...+4]
; check: div.rn.f32
; check: st.global
; check: ld.global...+64]
define void @k(ptr addrspace(1) %in, ptr addrspace(1) %out, float %x, float %y) "hipparcos-kernel" {
  %quotient = fdiv float %x, %y
  %second = getelementptr i8, ptr addrspace(1) %in, i64 4
  %early = load float, ptr addrspace(1) %second
  %sum = fadd float %quotient, %early
  store float %sum, ptr addrspace(1) %out
  %third = getelementptr i8, ptr addrspace(1) %in, i64 64
  %late = load float, ptr addrspace(1) %third
  store float %late, ptr addrspace(1) %in
  ret void
}
