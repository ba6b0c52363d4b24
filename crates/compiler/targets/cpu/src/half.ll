; Conversions between half and the wider types, rounding to the nearest even.

define hidden float @__extendhfsf2(half %value) nounwind {
  %narrow = bitcast half %value to i16
  %bits = zext i16 %narrow to i32
  %magnitude = and i32 %bits, 32767
  %moved = shl i32 %magnitude, 13
  ; Multiplying by 2^112 corrects the exponent's bias, and normalises a subnormal.
  %unscaled = bitcast i32 %moved to float
  %scaled = fmul float %unscaled, 0x46F0000000000000
  %finite = bitcast float %scaled to i32
  %special = or i32 %moved, 2139095040
  %is_finite = icmp ult i32 %magnitude, 31744
  %unsigned = select i1 %is_finite, i32 %finite, i32 %special
  %sign = xor i32 %bits, %magnitude
  %moved_sign = shl i32 %sign, 16
  %signed = or i32 %unsigned, %moved_sign
  %result = bitcast i32 %signed to float
  ret float %result
}

define hidden half @__truncdfhf2(double %value) nounwind {
  %bits = bitcast double %value to i64
  %magnitude_bits = and i64 %bits, 9223372036854775807
  %magnitude = bitcast i64 %magnitude_bits to double
  ; The exponent, no lower than that of half's least normal number, 2^-14.
  %own_exponent = lshr i64 %magnitude_bits, 52
  %exponent = call i64 @llvm.umax.i64(i64 %own_exponent, i64 1009)
  ; Adding a power of two 42 places higher rounds, and leaves the significand in the low bits.
  %higher = add i64 %exponent, 42
  %power_bits = shl i64 %higher, 52
  %power = bitcast i64 %power_bits to double
  %sum = fadd double %magnitude, %power
  %sum_bits = bitcast double %sum to i64
  %significand = sub i64 %sum_bits, %power_bits
  %rebiased = sub i64 %exponent, 1009
  %exponent_field = shl i64 %rebiased, 10
  %finite = add i64 %exponent_field, %significand
  %fits = fcmp olt double %magnitude, 65520.0
  %is_nan = fcmp uno double %value, %value
  %special = select i1 %is_nan, i64 32256, i64 31744
  %unsigned = select i1 %fits, i64 %finite, i64 %special
  %top = lshr i64 %bits, 48
  %sign = and i64 %top, 32768
  %signed = or i64 %unsigned, %sign
  %narrow = trunc i64 %signed to i16
  %result = bitcast i16 %narrow to half
  ret half %result
}

define hidden half @__truncsfhf2(float %value) nounwind {
  %wide = fpext float %value to double
  %result = call half @__truncdfhf2(double %wide)
  ret half %result
}
