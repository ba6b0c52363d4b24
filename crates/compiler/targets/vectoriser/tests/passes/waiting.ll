; Lanes that wait for a lock which another lane of their warp holds park, and the kernel is vectorised.
; block: 32 1 1
; check: cmpxchg
; check-not: declined

define void @kernel(ptr addrspace(1) %lock) "hipparcos-kernel" {
entry:
  br label %try
try:
  %old = atomicrmw xchg ptr addrspace(1) %lock, i32 1 monotonic
  %free = icmp eq i32 %old, 0
  br i1 %free, label %release, label %wait
wait:
  call void @__hipparcos_yield()
  br label %try
release:
  store volatile i32 0, ptr addrspace(1) %lock
  ret void
}

declare void @__hipparcos_yield()
