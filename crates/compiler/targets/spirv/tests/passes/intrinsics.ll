; Intrinsics become arithmetic, and only a divisor that may trap is hidden and guarded.
; passes: intrinsics
; check: xor i32 %n,
; check: icmp eq i32 ..., 0
; check: sdiv i32
; check: udiv i32 ..., 7
; check: fcmp uno
; check-not: @llvm.

define void @k(ptr addrspace(1) %p, i32 %n) "hipparcos-kernel" {
  %a = call i32 @llvm.fshl.i32(i32 %n, i32 5, i32 %n)
  %b = sdiv i32 %a, %n
  %c = udiv i32 %b, 7
  %pair = call { i32, i1 } @llvm.smul.with.overflow.i32(i32 %c, i32 %n)
  %d = extractvalue { i32, i1 } %pair, 0
  %e = bitcast i32 %d to float
  %f = call i8 @llvm.fptosi.sat.i8.f32(float %e)
  store i8 %f, ptr addrspace(1) %p
  ret void
}
