; Ending a thread is a return, and no switch is left.
; passes: ends
; check-not: @__hipparcos_exit
; check-not: switch
; check-not: unreachable
; check-count: 2 ret void

define void @k(ptr addrspace(1) %p, i32 %n) "hipparcos-kernel" {
  %small = trunc i32 %n to i3
  switch i3 %small, label %on [ i3 1, label %off ]
off:
  call void @__hipparcos_exit()
  unreachable
on:
  ret void
}

declare void @__hipparcos_exit() noreturn
