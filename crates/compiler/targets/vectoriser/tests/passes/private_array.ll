; Private arrays are interleaved, so a uniform index is contiguous. A long memset is a loop.
; block: 64 1 1
; check: store <64 x i32> zeroinitializer
; check: load <64 x i32>
; check-not: gather
; check-not: memset

define void @kernel(ptr addrspace(1) %out, ptr addrspace(1) %in, i32 %n) "hipparcos-kernel" {
entry:
  %array = alloca [100 x i32], align 4
  call void @llvm.memset.p0.i64(ptr align 4 %array, i8 0, i64 400, i1 false)
  %x = call i32 @__hipparcos_thread_index(i32 0)
  store i32 %x, ptr %array
  %cell = getelementptr i32, ptr %array, i32 %n
  %value = load i32, ptr %cell
  %to = getelementptr i32, ptr addrspace(1) %out, i32 %x
  store i32 %value, ptr addrspace(1) %to
  ret void
}

declare i32 @__hipparcos_thread_index(i32)
