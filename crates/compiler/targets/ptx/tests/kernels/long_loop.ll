; A short loop with a known, large count keeps sixteen loads in flight.
; check: ld.global...+960]
; check: bra
define void @k(ptr addrspace(1) %p) "hipparcos-kernel" {
entry:
  br label %body
body:
  %i = phi i64 [ 0, %entry ], [ %next, %body ]
  %sum = phi float [ 0.0, %entry ], [ %more, %body ]
  %place = getelementptr inbounds [16 x float], ptr addrspace(1) %p, i64 %i
  %x = load float, ptr addrspace(1) %place
  %more = fadd float %sum, %x
  %next = add nuw nsw i64 %i, 1
  %again = icmp ult i64 %next, 4096
  br i1 %again, label %body, label %done
done:
  store float %more, ptr addrspace(1) %p
  ret void
}
