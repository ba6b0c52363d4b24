; device: intel-cpu
; passes: cold
; check: phi double [ %x0, %start ]
; check: label %seldom, label %after_cold
; check: phi double [ %x40, %after_cold ]

define void @k(ptr addrspace(1) %p) "hipparcos-kernel" {
start:
  %x0 = load double, ptr addrspace(1) %p
  %huge = fcmp ogt double %x0, 1.0e9
  br i1 %huge, label %seldom, label %end, !prof !0
seldom:
  %x1 = fmul double %x0, %x0
  %x2 = fmul double %x1, %x1
  %x3 = fmul double %x2, %x2
  %x4 = fmul double %x3, %x3
  %x5 = fmul double %x4, %x4
  %x6 = fmul double %x5, %x5
  %x7 = fmul double %x6, %x6
  %x8 = fmul double %x7, %x7
  %x9 = fmul double %x8, %x8
  %x10 = fmul double %x9, %x9
  %x11 = fmul double %x10, %x10
  %x12 = fmul double %x11, %x11
  %x13 = fmul double %x12, %x12
  %x14 = fmul double %x13, %x13
  %x15 = fmul double %x14, %x14
  %x16 = fmul double %x15, %x15
  %x17 = fmul double %x16, %x16
  %x18 = fmul double %x17, %x17
  %x19 = fmul double %x18, %x18
  %x20 = fmul double %x19, %x19
  %x21 = fmul double %x20, %x20
  %x22 = fmul double %x21, %x21
  %x23 = fmul double %x22, %x22
  %x24 = fmul double %x23, %x23
  %x25 = fmul double %x24, %x24
  %x26 = fmul double %x25, %x25
  %x27 = fmul double %x26, %x26
  %x28 = fmul double %x27, %x27
  %x29 = fmul double %x28, %x28
  %x30 = fmul double %x29, %x29
  %x31 = fmul double %x30, %x30
  %x32 = fmul double %x31, %x31
  %x33 = fmul double %x32, %x32
  %x34 = fmul double %x33, %x33
  %x35 = fmul double %x34, %x34
  %x36 = fmul double %x35, %x35
  %x37 = fmul double %x36, %x36
  %x38 = fmul double %x37, %x37
  %x39 = fmul double %x38, %x38
  %x40 = fmul double %x39, %x39
  br label %end
end:
  %y = phi double [ %x40, %seldom ], [ %x0, %start ]
  store double %y, ptr addrspace(1) %p
  ret void
}

!0 = !{!"branch_weights", !"expected", i32 1, i32 2000}
