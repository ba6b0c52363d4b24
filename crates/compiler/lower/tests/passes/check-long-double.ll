; passes: check
; error: cannot compute with 'long double'
define x86_fp80 @twice(x86_fp80 %x) {
  %sum = fadd x86_fp80 %x, %x
  ret x86_fp80 %sum
}
