; A function that seldom runs stays scalar. Each lane calls it, even with the same arguments.
; block: 32 1 1
; check: lane
; check: call void @seldom
; check-not: __hipparcos_services

define void @kernel(i32 %n) "hipparcos-kernel" {
entry:
  call void @count(i32 %n)
  ret void
}

define internal void @count(i32 %n) cold noinline {
  %cell = call ptr @__hipparcos_services()
  %old = atomicrmw add ptr %cell, i32 %n monotonic
  ret void
}

declare ptr @__hipparcos_services()
