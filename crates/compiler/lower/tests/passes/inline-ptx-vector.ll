; A flag and its value are read at once.
; passes: inline-ptx,optimise
; check: load volatile i64, ptr %p, align 8
; check-count: 1 = load
define { i32, i32 } @poll(ptr %p) {
  %both = call { i32, i32 } asm sideeffect "ld.cg.v2.u32 {$0, $1}, [$2];", "=r,=r,l"(ptr %p)
  ret { i32, i32 } %both
}
