; A stride loop over a parameter gets a second counter, which leaves out the thread's index.
; device: intel-cpu
; passes: indices,rows
; check: spirv.constant...(i32 1)
; check: phi i32 [ 0, %start ]
; check: sext i32
; check: LocalInvocationId...(i32 0)
; check: select i1 ..., ptr addrspace(1) %address

define void @k(ptr addrspace(1) %p, i32 %n, i32 %step) "hipparcos-kernel" {
start:
  %t = call i32 @__hipparcos_thread_index(i32 0)
  br label %round
round:
  %i = phi i32 [ %t, %start ], [ %next, %round ]
  %wide = zext i32 %i to i64
  %address = getelementptr float, ptr addrspace(1) %p, i64 %wide
  store float 1.0, ptr addrspace(1) %address
  %next = add i32 %i, %step
  %again = icmp ult i32 %next, %n
  br i1 %again, label %round, label %end
end:
  ret void
}

declare i32 @__hipparcos_thread_index(i32)
