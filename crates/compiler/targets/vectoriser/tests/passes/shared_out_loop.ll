; Each thread makes four rounds, so the loop goes, and its masks with it.
; block: 16 8 1
; check: store <16 x i32>
; check-not: masked

define void @kernel(ptr addrspace(1) %out) "hipparcos-kernel" {
entry:
  %x = call i32 @__hipparcos_thread_index(i32 0)
  %y = call i32 @__hipparcos_thread_index(i32 1)
  br label %loop

loop:
  %row = phi i32 [ %y, %entry ], [ %next, %loop ]
  %to = getelementptr [100 x i32], ptr addrspace(1) %out, i32 %row, i32 %x
  store i32 %x, ptr addrspace(1) %to
  %next = add nsw i32 %row, 8
  %more = icmp slt i32 %next, 32
  br i1 %more, label %loop, label %done

done:
  ret void
}

declare i32 @__hipparcos_thread_index(i32)
