; Bytes stay in the parameter space, the two addresses follow the slots and reach a callee, and a
; block size becomes a bound.
; block: 96
; check: __hipparcos_recursive
; check: .entry kernel_k(
; check: .param .align 8 .b8 kernel_k_param_0[24]
; check: kernel_k_param_3
; check: .maxntid 96
; check-not: __local_depot
; check-not: %ntid
declare ptr @__hipparcos_data()
declare i32 @__hipparcos_block_size(i32)

define internal i32 @walk(i32 %n) {
  %done = icmp slt i32 %n, 2
  br i1 %done, label %leaf, label %deeper
leaf:
  %data = call ptr @__hipparcos_data()
  %value = load volatile i32, ptr %data
  ret i32 %value
deeper:
  %less = sub i32 %n, 1
  %inner = call i32 @walk(i32 %less)
  %result = udiv i32 %n, %inner
  ret i32 %result
}

define void @k(ptr %bytes, ptr addrspace(1) %out) "hipparcos-kernel" {
  %n = load i32, ptr %bytes
  %threads = call i32 @__hipparcos_block_size(i32 0)
  %sum = add i32 %n, %threads
  %result = call i32 @walk(i32 %sum)
  store i32 %result, ptr addrspace(1) %out
  ret void
}
