; A grid-stride loop keeps a scalar counter, and gives way every eighth round.
; block: 256 1 1
; check: switch i32
; check: and i32 ..., 7
; check-not: gather

define void @kernel(ptr addrspace(1) %out, ptr addrspace(1) %in, i32 %n) "hipparcos-kernel" {
entry:
  %x = call i32 @__hipparcos_thread_index(i32 0)
  br label %loop
loop:
  %index = phi i32 [ %x, %entry ], [ %next, %loop ]
  %to = getelementptr i32, ptr addrspace(1) %out, i32 %index
  store i32 0, ptr addrspace(1) %to
  %next = add i32 %index, %n
  %again = icmp slt i32 %next, 1000000
  br i1 %again, label %loop, label %done
done:
  ret void
}

declare i32 @__hipparcos_thread_index(i32)
