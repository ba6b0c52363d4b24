; The instruction gives the top bit for a NaN by itself.
; check: cvt.rmi.s32.f64
; check-not: selp
define void @k(ptr addrspace(1) %p, double %x) "hipparcos-kernel" {
  %whole = call double @llvm.floor.f64(double %x)
  %integer = call i32 @llvm.fptosi.sat.i32.f64(double %whole)
  %is_nan = fcmp uno double %whole, %whole
  %result = select i1 %is_nan, i32 -2147483648, i32 %integer
  store i32 %result, ptr addrspace(1) %p
  ret void
}
