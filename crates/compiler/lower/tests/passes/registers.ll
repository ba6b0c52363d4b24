; A carry passes from one function to another.
; passes: inline-ptx,registers,optimise
; check: store i32 1, ptr %out
; check-not: hipparcos.register
define internal void @overflow() noinline {
  call i32 asm sideeffect "add.cc.u32 $0, -1, 2;", "=r"()
  ret void
}

define ptx_kernel void @kernel(ptr %out) {
  call void @overflow()
  %carry = call i32 asm sideeffect "addc.u32 $0, 0, 0;", "=r"()
  store i32 %carry, ptr %out
  ret void
}
