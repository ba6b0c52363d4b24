; With no explicit layout, a byte of shared memory is stored without harm to other threads' bytes.
; shader: words
; check: AtomicCompareExchange
; check-not: store i8
; check-not: getelementptr i8

@tile = internal addrspace(3) global [64 x i8] undef, align 4

define void @k(ptr addrspace(1) %out, i32 %n, i32 %m) "hipparcos-kernel" {
  %byte = getelementptr i8, ptr addrspace(3) @tile, i32 %n
  store i8 1, ptr addrspace(3) %byte
  %word = getelementptr i32, ptr addrspace(3) @tile, i32 %m
  %all = load i32, ptr addrspace(3) %word
  store i32 %all, ptr addrspace(1) %out
  ret void
}
