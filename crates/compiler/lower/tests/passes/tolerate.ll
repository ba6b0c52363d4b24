; passes: tolerate,tidy
; check: icmp ult i32 %count, 32
; check: select i1 ..., i32 0
; check: shl i32 %x, 3
; check-count: 1 = select
; check-not: noundef
; check-not: alloca
define i32 @shift(i32 noundef %x, i32 %count) {
  %local = alloca i32
  %far = lshr i32 %x, %count
  store i32 %far, ptr %local
  %near = shl i32 %x, 3
  %again = load i32, ptr %local
  %both = or i32 %again, %near
  ret i32 %both
}
