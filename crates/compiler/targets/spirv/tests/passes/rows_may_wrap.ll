; Nothing bounds an index beside another, or into memory that no parameter names. Nor is a doubled
; index, or one with another stride, a row.
; device: intel-cpu
; passes: indices,rows
; check-not: SpecConstant

define void @k(ptr addrspace(1) %p, i32 %n, i64 %far) "hipparcos-kernel" {
  %t = call i32 @__hipparcos_thread_index(i32 0)
  %i = add i32 %t, %n
  %wide = zext i32 %i to i64
  %moved = getelementptr i8, ptr addrspace(1) %p, i64 %far
  %beside = getelementptr i32, ptr addrspace(1) %moved, i64 %wide
  store i32 0, ptr addrspace(1) %beside
  %loaded = load ptr addrspace(1), ptr addrspace(1) %p
  %unnamed = getelementptr i32, ptr addrspace(1) %loaded, i64 %wide
  store i32 0, ptr addrspace(1) %unnamed
  %twice = add i32 %i, %t
  %doubled = getelementptr i32, ptr addrspace(1) %p, i32 %twice
  store i32 0, ptr addrspace(1) %doubled
  %spread = getelementptr i64, ptr addrspace(1) %p, i64 %wide
  store i32 0, ptr addrspace(1) %spread
  ret void
}

declare i32 @__hipparcos_thread_index(i32)
