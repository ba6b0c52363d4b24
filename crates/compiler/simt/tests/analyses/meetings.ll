; Only calls that masked-off lanes may still meet are unknown.
; analysis: meetings
; block: 64 1 1
; check: before_a_barrier: proved
; check: whole_block: proved
; check: in_turn: unknown
; check: with_those_present: proved
; check: first_side: unknown
; check: second_side: unknown
; check: last: proved

define void @k(i32 %n) "hipparcos-kernel" {
start:
  %t = call i32 @__hipparcos_thread_index(i32 0)
  %low = icmp ult i32 %t, %n
  br i1 %low, label %some, label %met
some:
  %before_a_barrier = call i32 @__hipparcos_ballot(i32 -1, i32 1)
  br label %met
met:
  %whole_block = call i32 @__hipparcos_barrier_count(i32 1)
  br label %loop
loop:
  %i = phi i32 [ 0, %met ], [ %next, %latch ]
  %own = icmp eq i32 %i, %t
  br i1 %own, label %turn, label %latch
turn:
  %in_turn = call i32 @__hipparcos_ballot(i32 -1, i32 1)
  %present = call i32 @__hipparcos_active_mask()
  %with_those_present = call i32 @__hipparcos_shuffle(i32 %present, i32 %t, i32 0)
  br label %latch
latch:
  %next = add i32 %i, 1
  %again = icmp ult i32 %next, %n
  br i1 %again, label %loop, label %sides
sides:
  br i1 %low, label %first, label %second
first:
  %first_side = call i32 @__hipparcos_barrier_count(i32 1)
  br label %done
second:
  %second_side = call i32 @__hipparcos_barrier_count(i32 0)
  br label %done
done:
  br i1 %low, label %tail, label %end
tail:
  %last = call i32 @__hipparcos_shuffle(i32 -1, i32 %t, i32 0)
  br label %end
end:
  ret void
}

declare i32 @__hipparcos_thread_index(i32)
declare i32 @__hipparcos_active_mask()
declare i32 @__hipparcos_ballot(i32, i32)
declare i32 @__hipparcos_shuffle(i32, i32, i32)
declare i32 @__hipparcos_barrier_count(i32)
