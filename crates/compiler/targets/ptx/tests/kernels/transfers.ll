; A structure aligned to 16 bytes is copied and cleared in one access.
; check: ld.global.v
; check: st.global.v
; check: st.global.v
; check-not: .global.b
define void @k(ptr addrspace(1) %in, ptr addrspace(1) %out) "hipparcos-kernel" {
  call void @llvm.memcpy.p1.p1.i64(ptr addrspace(1) align 16 %out, ptr addrspace(1) align 16 %in, i64 16, i1 false)
  call void @llvm.memset.p1.i64(ptr addrspace(1) align 16 %in, i8 0, i64 16, i1 false)
  ret void
}
