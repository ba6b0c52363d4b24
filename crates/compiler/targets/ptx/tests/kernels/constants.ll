; A double that fits an instruction stays in it, and another comes from the constant bank.
; check: .const ...__hipparcos_doubles[8]
; check: ld.const
; check: fma.rn.f64 ...0d4004000000000000
define void @k(ptr addrspace(1) %p) "hipparcos-kernel" {
  %x = load double, ptr addrspace(1) %p
  %y = call double @llvm.fma.f64(double %x, double 0.1, double 2.5)
  store double %y, ptr addrspace(1) %p
  ret void
}
