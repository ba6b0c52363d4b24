; Only a count, a divisor or an index that may be out of range gets a guard.
; passes: meanings
; check: icmp ult i32 %y, 32
; check: select i1 ..., i32 0
; check: shl i32 %x, 3
; check: select i1 ..., i32 1, i32 %y
; check: urem i32 %x, %
; check: sdiv i32 %x, 7
; check: select i1 ..., i32 %y, i32 3
; check: extractelement <4 x i32> %four, i32 2
; check-count: 3 = select
define void @guards(i32 %x, i32 %y, <4 x i32> %four) {
  %far = lshr i32 %x, %y
  %near = shl i32 %x, 3
  %rest = urem i32 %x, %y
  %seventh = sdiv i32 %x, 7
  %any = extractelement <4 x i32> %four, i32 %y
  %third = extractelement <4 x i32> %four, i32 2
  ret void
}
