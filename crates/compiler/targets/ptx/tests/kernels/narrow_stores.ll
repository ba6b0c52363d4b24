; Some bits of a floating-point result are narrowed by an instruction of their own.
; check: cvt.u32.u64 %narrow0...st.global.b32 ...%narrow0
; check: cvt.u8.u32 %narrow0...st.global.b8 ...%narrow0
define void @k(ptr addrspace(1) %p, ptr addrspace(1) %q, double %x, float %y) "hipparcos-kernel" {
  %square = fmul double %x, %x
  %bits = bitcast double %square to i64
  %low = trunc i64 %bits to i32
  store i32 %low, ptr addrspace(1) %p
  %small = fmul float %y, %y
  %word = bitcast float %small to i32
  %byte = trunc i32 %word to i8
  store i8 %byte, ptr addrspace(1) %q
  ret void
}
