; An unused slot is no parameter, and a written pointer is not restricted across a barrier.
; passes: execution,entry
; check: parameters: [Pointer { offset: 0 }, Pointer { offset: 16 }]
; check: define void @kernel_k(ptr addrspace(1) %out, ptr addrspace(1) noalias %in)

define void @k(ptr addrspace(1) noalias %out, i32 %unused, ptr addrspace(1) noalias readonly %in) "hipparcos-kernel" {
  %x = load i32, ptr addrspace(1) %in
  call void @__hipparcos_barrier()
  store i32 %x, ptr addrspace(1) %out
  ret void
}

declare void @__hipparcos_barrier() convergent
