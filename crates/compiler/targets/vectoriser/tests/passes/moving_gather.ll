; A gather whose base moves with the loop keeps its narrow indices.
; block: 64 1 1
; check: asm "", "=r,0"
; check: masked.gather

define void @kernel(ptr addrspace(1) %out, ptr addrspace(1) %in, i32 %n) "hipparcos-kernel" {
entry:
  %x = call i32 @__hipparcos_thread_index(i32 0)
  %own = getelementptr i32, ptr addrspace(1) %out, i32 %x
  %index = load i32, ptr addrspace(1) %own
  br label %loop

loop:
  %row = phi i32 [ 0, %entry ], [ %next, %loop ]
  %sum = phi i32 [ 0, %entry ], [ %total, %loop ]
  %from = getelementptr [100 x i32], ptr addrspace(1) %in, i32 %row, i32 %index
  %value = load i32, ptr addrspace(1) %from
  %total = add i32 %sum, %value
  call void @__hipparcos_barrier()
  %next = add nsw i32 %row, 1
  %more = icmp slt i32 %next, %n
  br i1 %more, label %loop, label %done

done:
  store i32 %total, ptr addrspace(1) %own
  ret void
}

declare i32 @__hipparcos_thread_index(i32)
declare void @__hipparcos_barrier()
