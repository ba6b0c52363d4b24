; An access through a pointer of two kinds branches on its tag, and tests for no third kind.
; passes: memory,spaces,generic
; check: add i64 ... 5764607523034234880
; check: lshr i64 ... 61
; check: cmpxchg ptr addrspace(3)
; check: cmpxchg ptr addrspace(1)
; check-not: addrspace(4)
; check-not: cmpxchg ptr %

@tile = internal addrspace(3) global [4 x i32] undef

define void @k(ptr addrspace(1) %p, i32 %n) "hipparcos-kernel" {
  %global = addrspacecast ptr addrspace(1) %p to ptr
  %small = icmp ult i32 %n, 4
  %either = select i1 %small, ptr addrspacecast (ptr addrspace(3) @tile to ptr), ptr %global
  %own = getelementptr i32, ptr %either, i32 %n
  %pair = cmpxchg ptr %own, i32 0, i32 %n monotonic monotonic
  %found = extractvalue { i32, i1 } %pair, 0
  store i32 %found, ptr addrspace(1) %p
  ret void
}
