; Native lanes that part are scheduled within their sub-group.
; passes: execution
; device: intel-gpu
; check: shared_bytes: 0
; check: GroupNonUniformBallot
; check-not: Barrier

define void @k(ptr addrspace(1) %p, i32 %n) "hipparcos-kernel" {
  %t = call i32 @__hipparcos_thread_index(i32 0)
  %in = icmp ult i32 %t, 20
  br i1 %in, label %work, label %done
work:
  %x = call i32 @__hipparcos_shuffle(i32 -1, i32 %t, i32 %n)
  store i32 %x, ptr addrspace(1) %p
  br label %done
done:
  ret void
}

declare i32 @__hipparcos_thread_index(i32)
declare i32 @__hipparcos_shuffle(i32, i32, i32) convergent
