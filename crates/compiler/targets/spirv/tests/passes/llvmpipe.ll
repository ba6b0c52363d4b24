; A guarded load seems to differ between lanes, and a private variable takes whole words.
; passes: llvmpipe
; device: llvmpipe
; check: alloca [3 x i32], align 8
; check: LocalInvocationId
; check: load i32, ptr addrspace(1) %p
; check: getelementptr i8, ptr addrspace(1) %q
; check-count: 1 getelementptr

define void @k(ptr addrspace(1) %p, ptr addrspace(1) %q) "hipparcos-kernel" {
entry:
  %own = alloca [3 x i32], align 4
  %first = load i32, ptr addrspace(1) %p
  %wanted = icmp ne i32 %first, 0
  br i1 %wanted, label %guarded, label %done
guarded:
  %second = load i32, ptr addrspace(1) %q
  store volatile i32 %second, ptr %own
  br label %done
done:
  ret void
}
