; Nothing writes shared memory between the first barrier and the next, so all threads branch alike.
; passes: memory,spaces,execution
; device: intel-cpu
; check-count: 2 call void @spirv.op.224.ControlBarrier
; check-not: switch

@total = internal addrspace(3) global i32 undef
declare void @__hipparcos_barrier() convergent

define void @k(ptr addrspace(1) %p, i32 %n) "hipparcos-kernel" {
entry:
  store i32 %n, ptr addrspace(3) @total
  call void @__hipparcos_barrier()
  %total = load i32, ptr addrspace(3) @total
  %many = icmp ugt i32 %total, 256
  br i1 %many, label %work, label %done
work:
  call void @__hipparcos_barrier()
  store i32 0, ptr addrspace(3) @total
  br label %done
done:
  store i32 %total, ptr addrspace(1) %p
  ret void
}
