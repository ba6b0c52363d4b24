; A loop that waits needs the scalar executor.
; block: 32 1 1
; check: declined: a loop may wait

define void @kernel(ptr addrspace(1) %out, ptr addrspace(1) %in, i32 %n) "hipparcos-kernel" {
entry:
  call void @__hipparcos_yield()
  ret void
}

declare void @__hipparcos_yield()
