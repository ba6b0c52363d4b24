; A remainder is tested for being contiguous, and divides in doubles.
; block: 64 1 1
; check: fmul...<64 x double>
; check: load <64 x i32>
; check: llvm.masked.gather
; check-not: urem <

define void @kernel(ptr addrspace(1) %out, ptr addrspace(1) %in, i32 %n) "hipparcos-kernel" {
entry:
  %x = call i32 @__hipparcos_thread_index(i32 0)
  %index = urem i32 %x, %n
  %from = getelementptr i32, ptr addrspace(1) %in, i32 %index
  %value = load i32, ptr addrspace(1) %from
  %to = getelementptr i32, ptr addrspace(1) %out, i32 %x
  store i32 %value, ptr addrspace(1) %to
  ret void
}

declare i32 @__hipparcos_thread_index(i32)
