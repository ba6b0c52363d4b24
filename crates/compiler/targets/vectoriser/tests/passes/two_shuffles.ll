; Lanes on the two sides of a branch exchange values through the scheduler, which
; looks for the lanes with the same mask.
; block: 32 1 1
; check: cttz
; check-not: declined

define void @kernel(ptr addrspace(1) %out, i32 %n) "hipparcos-kernel" {
entry:
  %x = call i32 @__hipparcos_thread_index(i32 0)
  %low = icmp slt i32 %x, %n
  br i1 %low, label %first, label %second
first:
  %a = call i32 @__hipparcos_shuffle(i32 -1, i32 %x, i32 31)
  store i32 %a, ptr addrspace(1) %out
  ret void
second:
  %b = call i32 @__hipparcos_shuffle(i32 -1, i32 %n, i32 0)
  atomicrmw add ptr addrspace(1) %out, i32 %b monotonic
  ret void
}

declare i32 @__hipparcos_thread_index(i32)
declare i32 @__hipparcos_shuffle(i32, i32, i32)
