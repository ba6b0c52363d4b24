; A gang adds to one global cell once, and to shared memory with no atomic instruction.
; block: 64 1 1
; check: llvm.vector.reduce.add
; check-count: 1 atomicrmw

@tile = internal addrspace(3) global [64 x i32] undef

define void @kernel(ptr addrspace(1) %out, ptr addrspace(1) %in, i32 %n) "hipparcos-kernel" {
entry:
  %x = call i32 @__hipparcos_thread_index(i32 0)
  %from = getelementptr i32, ptr addrspace(1) %in, i32 %x
  %value = load i32, ptr addrspace(1) %from
  atomicrmw add ptr addrspace(1) %out, i32 %value monotonic
  %bin = getelementptr i32, ptr addrspace(3) @tile, i32 %value
  atomicrmw add ptr addrspace(3) %bin, i32 1 monotonic
  ret void
}

declare i32 @__hipparcos_thread_index(i32)
