; A replaceable function becomes an instruction only where the GPU has one.
; capability: 80
; check: ex2.approx.f32
; check: redux.sync.add
; check-not: 12345
; check-not: call
define internal float @__hipparcos_native_exp2(float %x) noinline {
  ret float %x
}

define internal i32 @__hipparcos_native_reduce_add(i32 %mask, i32 %x) noinline {
  %result = xor i32 %x, 12345
  ret i32 %result
}

define void @k(ptr addrspace(1) %out, float %x) "hipparcos-kernel" {
  %power = call float @__hipparcos_native_exp2(float %x)
  %bits = bitcast float %power to i32
  %sum = call i32 @__hipparcos_native_reduce_add(i32 -1, i32 %bits)
  store i32 %sum, ptr addrspace(1) %out
  ret void
}
