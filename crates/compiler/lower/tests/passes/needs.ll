; passes: parameters,services,waits,finish,needs
; check: static_shared_bytes: 64, private_bytes: 8...data: false...progress: true, fp64: true
; check: call void @__hipparcos_yield()
; check-not: target triple
@tile = internal addrspace(3) global [8 x double] undef

define ptx_kernel void @kernel(ptr %flag) {
entry:
  %local = alloca double
  br label %poll
poll:
  %set = load volatile i1, ptr %flag
  br i1 %set, label %done, label %poll
done:
  %value = load volatile double, ptr %local
  store double %value, ptr addrspace(3) @tile
  ret void
}
