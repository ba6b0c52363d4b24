; Aligned neighbours become one access. A store between two loads, or too little alignment, prevents it.
; shader: aliases
; check-count: 1 load <4 x float>
; check-count: 1 store <2 x float>
; check-count: 2 load i32
; check-count: 2 store i32

define void @k(ptr addrspace(1) %in, ptr addrspace(1) %out, ptr addrspace(1) %other) "hipparcos-kernel" {
  %all = load <4 x float>, ptr addrspace(1) %in, align 16
  %low = shufflevector <4 x float> %all, <4 x float> poison, <2 x i32> <i32 0, i32 1>
  %high = shufflevector <4 x float> %all, <4 x float> poison, <2 x i32> <i32 2, i32 3>
  %sum = fadd <2 x float> %low, %high
  store <2 x float> %sum, ptr addrspace(1) %out, align 8
  %first = load i32, ptr addrspace(1) %other, align 8
  store i32 %first, ptr addrspace(1) %in, align 4
  %next = getelementptr i8, ptr addrspace(1) %other, i64 4
  %second = load i32, ptr addrspace(1) %next, align 4
  %beside = getelementptr i8, ptr addrspace(1) %in, i64 4
  store i32 %second, ptr addrspace(1) %beside, align 4
  ret void
}
