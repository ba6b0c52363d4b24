; passes: inline-ptx,check
; error: 'add.strange.u32': the modifier .strange is not supported here
define i32 @add(i32 %x) {
  %sum = call i32 asm "add.strange.u32 $0, $1, 1;", "=r,r"(i32 %x)
  ret i32 %sum
}
