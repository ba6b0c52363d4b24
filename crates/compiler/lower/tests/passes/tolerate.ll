; Only the byte of a `bool` is tested as a whole.
; passes: tolerate
; check: alloca [4 x float], align 16
; check: icmp ne i8 %flag, 0
; check: trunc i8 %number to i1
define i1 @read(ptr %p) {
  %array = alloca [4 x float], align 4
  %flag = load i8, ptr %p, !range !{i8 0, i8 2}
  %truth = trunc i8 %flag to i1
  %number = load i8, ptr %array
  %odd = trunc i8 %number to i1
  %both = and i1 %truth, %odd
  ret i1 %both
}
