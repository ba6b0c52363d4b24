; A call becomes a jump, and an overflow is reported.
; passes: recursion
; check: alloca [4096 x i8]
; check: @__hipparcos_services
; check: store i32 3
; check-not: @sum

define internal i32 @sum(i32 %n) {
  %end = icmp eq i32 %n, 0
  br i1 %end, label %done, label %more
more:
  %less = sub i32 %n, 1
  %rest = call i32 @sum(i32 %less)
  %all = sub i32 %n, %rest
  ret i32 %all
done:
  ret i32 0
}

define void @k(ptr addrspace(1) %p, i32 %n) "hipparcos-kernel" {
  %r = call i32 @sum(i32 %n)
  store i32 %r, ptr addrspace(1) %p
  ret void
}
