; Only a function that the device has shown to be precise enough becomes the driver's.
; passes: natives
; device: intel-gpu
; check: native_rsqrt
; check: call float @__hipparcos_native_sin
; check: SDot
; check-not: @__hipparcos_native_rsqrt

define internal float @__hipparcos_native_rsqrt(float %x) noinline {
  ret float %x
}

define internal float @__hipparcos_native_sin(float %x) noinline {
  ret float %x
}

define internal i32 @__hipparcos_native_dp4a(i32 %a, i32 %b, i32 %sum) noinline {
  ret i32 %sum
}

define void @k(ptr addrspace(1) %p, i32 %n) "hipparcos-kernel" {
  %x = load float, ptr addrspace(1) %p
  %root = call float @__hipparcos_native_rsqrt(float %x)
  %sine = call float @__hipparcos_native_sin(float %root)
  %bits = bitcast float %sine to i32
  %dot = call i32 @__hipparcos_native_dp4a(i32 %bits, i32 %n, i32 1)
  store i32 %dot, ptr addrspace(1) %p
  ret void
}
