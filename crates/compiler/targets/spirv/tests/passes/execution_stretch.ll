; All threads reach the first shuffle, which stays in place. Only the code between the branch and the
; barrier takes rounds. The fourth barrier follows the clearing of their flag.
; passes: execution
; device: intel-cpu
; check-count: 1 switch
; check-count: 4 call void @spirv.op.224.ControlBarrier

declare i32 @__hipparcos_thread_index(i32)
declare i32 @__hipparcos_shuffle(i32, i32, i32) convergent
declare void @__hipparcos_barrier() convergent

define void @k(ptr addrspace(1) %p, i32 %n) "hipparcos-kernel" {
entry:
  %t = call i32 @__hipparcos_thread_index(i32 0)
  %all = call i32 @__hipparcos_shuffle(i32 -1, i32 %t, i32 %n)
  %in = icmp ult i32 %t, 32
  br i1 %in, label %work, label %join
work:
  %some = call i32 @__hipparcos_shuffle(i32 -1, i32 %all, i32 %n)
  br label %join
join:
  %x = phi i32 [ %all, %entry ], [ %some, %work ]
  call void @__hipparcos_barrier()
  store i32 %x, ptr addrspace(1) %p
  ret void
}
