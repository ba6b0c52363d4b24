; analysis: ranges
; block: 256 1 1
; check: row: Some(31)
; check: place: Some(286)
; check: unknown: None
; check: huge: None

define void @k(i32 %n) "hipparcos-kernel" {
  %x = call i32 @__hipparcos_thread_index(i32 0)
  %row = udiv i32 %x, 8
  %start = mul i32 %row, 9
  %low = and i32 %n, 7
  %place = add i32 %start, %low
  %unknown = add i32 %x, %n
  %huge = shl i32 %x, 24
  ret void
}

declare i32 @__hipparcos_thread_index(i32)
