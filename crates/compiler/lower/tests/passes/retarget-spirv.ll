; Pointers of every space become flat, and only variables keep theirs.
; check: @table = addrspace(1) global { ptr } { ptr addrspacecast (ptr addrspace(3) @tile to ptr) }
; check: define void @kernel(ptr noalias %0)
; check: store ptr %0, ptr %
; check: call void @llvm.memcpy.p0.p0.i64(ptr %
; check: "hipparcos-kernel"
; check-not: addrspace(4)
; check-not: spir_kernel
target triple = "spirv64"
%Holder = type { ptr addrspace(4) }
@tile = addrspace(3) global i32 undef
@table = addrspace(1) global %Holder { ptr addrspace(4) addrspacecast (ptr addrspace(3) @tile to ptr addrspace(4)) }
@llvm.compiler.used = appending addrspace(1) global [1 x ptr addrspace(4)] [ptr addrspace(4) addrspacecast (ptr addrspace(1) @table to ptr addrspace(4))], section "llvm.metadata"

define spir_kernel void @kernel(ptr addrspace(1) noalias %out) {
  %place = alloca ptr addrspace(4)
  %flat = addrspacecast ptr %place to ptr addrspace(4)
  store ptr addrspace(1) %out, ptr addrspace(4) %flat
  %to = load ptr addrspace(4), ptr addrspace(4) %flat
  call void @llvm.memcpy.p4.p1.i64(ptr addrspace(4) %to, ptr addrspace(1) @table, i64 8, i1 false)
  ret void
}
