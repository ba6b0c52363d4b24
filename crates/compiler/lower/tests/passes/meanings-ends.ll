; `unreachable` stays only after a call that does not return, and loops may be endless.
; passes: meanings,seal
; check: br label %choose
; check: switch i32 %x, label %loop [
; check: i32 2, label %late
; check: call void @effect()
; check: ret i32 0
; check: call void @__hipparcos_exit()
; check: unreachable
; check: !hipparcos.defined
; check: llvm.loop.unroll.disable
; check-count: 1 unreachable
; check-not: label %never
; check-not: mustprogress
declare void @effect()

define i32 @paths(i32 %x, i1 %test) mustprogress {
  br i1 %test, label %never, label %choose
choose:
  switch i32 %x, label %never [i32 1, label %loop
                               i32 2, label %late]
loop:
  br i1 %test, label %loop, label %late, !llvm.loop !0
late:
  call void @effect()
  unreachable
never:
  unreachable
}

define void @returns_after_all() noreturn {
  unreachable
}

!0 = distinct !{!0, !{!"llvm.loop.mustprogress"}, !{!"llvm.loop.unroll.disable"}}
