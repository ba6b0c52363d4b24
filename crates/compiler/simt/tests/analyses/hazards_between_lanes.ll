; A lane reads what another has written, so a step comes between: once, and outside the branch.
; analysis: hazards
; block: 256 1 1
; check: store i32 %t
; check: call void @hipparcos.step
; check: br i1 %first
; check-count: 1 call void @hipparcos.step

@cells = internal addrspace(3) global [64 x i32] undef

define void @k(ptr addrspace(1) %p) "hipparcos-kernel" {
  %t = call i32 @__hipparcos_thread_index(i32 0)
  %own = getelementptr i32, ptr addrspace(3) @cells, i32 %t
  store i32 %t, ptr addrspace(3) %own
  %first = icmp eq i32 %t, 0
  br i1 %first, label %read, label %done
read:
  %one = load i32, ptr addrspace(3) getelementptr (i32, ptr addrspace(3) @cells, i32 1)
  %two = load i32, ptr addrspace(3) getelementptr (i32, ptr addrspace(3) @cells, i32 2)
  %sum = add i32 %one, %two
  store i32 %sum, ptr addrspace(1) %p
  br label %done
done:
  ret void
}

declare i32 @__hipparcos_thread_index(i32)
