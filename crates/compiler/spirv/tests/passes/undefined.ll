; passes: undefined
; check: phi i32 [ 0, %entry ], [ %n, %set ]
; check: phi float [ 0.000000e+00, %entry ], [ 0.000000e+00, %set ]

define void @k(ptr addrspace(1) %p, i32 %n, i1 %is_set) "hipparcos-kernel" {
entry:
  br i1 %is_set, label %set, label %done
set:
  br label %done
done:
  %number = phi i32 [ undef, %entry ], [ %n, %set ]
  %fraction = phi float [ poison, %entry ], [ undef, %set ]
  store i32 %number, ptr addrspace(1) %p
  store float %fraction, ptr addrspace(1) %p
  ret void
}
