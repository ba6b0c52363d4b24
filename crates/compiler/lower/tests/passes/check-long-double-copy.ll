; passes: check
; check: load i80, ptr %from
define void @copy(ptr %to, ptr %from) {
  %number = load x86_fp80, ptr %from
  store x86_fp80 %number, ptr %to
  ret void
}
