; A short move reads all before it writes, and a fill of unknown length is a loop.
; passes: copies
; check: load i32
; check: load i32
; check: store i32
; check: repeat
; check: store i8
; check-not: call

define void @k(ptr addrspace(1) %p, i32 %n) "hipparcos-kernel" {
  %q = getelementptr i8, ptr addrspace(1) %p, i64 4
  call void @llvm.memmove.p1.p1.i64(ptr addrspace(1) align 4 %q, ptr addrspace(1) align 4 %p, i64 8, i1 false)
  call void @llvm.memset.p1.i32(ptr addrspace(1) %p, i8 7, i32 %n, i1 false)
  ret void
}
