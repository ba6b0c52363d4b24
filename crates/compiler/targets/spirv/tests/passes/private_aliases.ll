; Only a private access that does not name its variable becomes volatile.
; passes: private-aliases
; check: store volatile i32 0, ptr %either
; check: store i32 1, ptr %indexed
; check: load volatile i32, ptr %either

define void @k(ptr addrspace(1) %p, i32 %n) "hipparcos-kernel" {
  %own = alloca [4 x i32]
  %indexed = getelementptr i32, ptr %own, i32 %n
  %odd = trunc i32 %n to i1
  %either = select i1 %odd, ptr %own, ptr %indexed
  store i32 0, ptr %either
  store i32 1, ptr %indexed
  %seen = load i32, ptr %either
  store i32 %seen, ptr addrspace(1) %p
  ret void
}
