; error: an atomic access of 128 bits cannot be compiled to SPIR-V

define void @k(ptr addrspace(1) %p, i32 %n) "hipparcos-kernel" {
  %a = atomicrmw xchg ptr addrspace(1) %p, i128 3 monotonic
  ret void
}
