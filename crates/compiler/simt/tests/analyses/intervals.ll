; The grid has 100 blocks. Whatever may wrap, or may pass its limit by, is unknown.
; analysis: intervals
; block: 32 1 1
; check: x: 0 to 3199.
; check: hash: unknown
; check: bucket: 0 to 999.
; check: before: -5 to 3194.
; check: widened: unknown
; check: z: -3 to 3.
; check: index: -3000 to 6199.
; check: strided: 0 to 9999.
; check: skipping: unknown
; check: late: unknown
; check: open: unknown

define void @k(i32 %n) "hipparcos-kernel" {
start:
  %thread = call i32 @__hipparcos_thread_index(i32 0)
  %block = call i32 @__hipparcos_block_index(i32 0)
  %first = shl i32 %block, 5
  %x = or disjoint i32 %first, %thread
  %hash = mul i32 %x, 1103515245
  %bucket = urem i32 %hash, 1000
  %before = sub i32 %x, 5
  %widened = zext i32 %before to i64
  br label %counted
counted:
  %z = phi i32 [ -3, %start ], [ %z.next, %counted ]
  %row = mul i32 %z, 1000
  %index = add i32 %row, %x
  %z.next = add i32 %z, 1
  %z.ends = icmp eq i32 %z.next, 4
  br i1 %z.ends, label %strides, label %counted
strides:
  %strided = phi i32 [ %x, %counted ], [ %strided.next, %strides ]
  %strided.next = add i32 %strided, 3200
  %strided.goes = icmp ult i32 %strided.next, 10000
  br i1 %strided.goes, label %strides, label %skips
skips:
  %skipping = phi i32 [ 0, %strides ], [ %skipping.next, %skips ]
  %skipping.next = add i32 %skipping, 2
  %skipping.ends = icmp eq i32 %skipping.next, 7
  br i1 %skipping.ends, label %starts_late, label %skips
starts_late:
  %late = phi i32 [ %thread, %skips ], [ %late.next, %starts_late ]
  %late.next = add i32 %late, 1
  %late.ends = icmp eq i32 %late.next, 31
  br i1 %late.ends, label %unbounded, label %starts_late
unbounded:
  %open = phi i32 [ 0, %starts_late ], [ %open.next, %unbounded ]
  %open.next = add i32 %open, 256
  %open.goes = icmp slt i32 %open.next, %n
  br i1 %open.goes, label %unbounded, label %done
done:
  ret void
}

declare i32 @__hipparcos_thread_index(i32)
declare i32 @__hipparcos_block_index(i32)
