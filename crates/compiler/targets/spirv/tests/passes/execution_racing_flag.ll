; Threads may read different values from one address.
; passes: execution
; check: phase

define void @k(ptr addrspace(1) %p, i32 %n) "hipparcos-kernel" {
  %flag = load i32, ptr addrspace(1) %p
  %set = icmp ne i32 %flag, 0
  br i1 %set, label %done, label %work
work:
  call void @__hipparcos_barrier()
  br label %done
done:
  ret void
}

declare void @__hipparcos_barrier() convergent
