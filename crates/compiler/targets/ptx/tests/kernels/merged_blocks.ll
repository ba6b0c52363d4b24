; Four blocks load together, and read what they have in common once.
; block: 64
; grid: 8
; merge: 4
; check-count: 5 ld.global
; check: ld.global
; check: ld.global
; check: ld.global
; check: ld.global
; check: ld.global
; check: st.global
declare i32 @__hipparcos_thread_index(i32) memory(none)
declare i32 @__hipparcos_block_index(i32) memory(none)

define void @k(ptr addrspace(1) %out, ptr addrspace(1) %in) "hipparcos-kernel" {
  %thread = call i32 @__hipparcos_thread_index(i32 0)
  %block = call i32 @__hipparcos_block_index(i32 0)
  %first = mul i32 %block, 64
  %index = add i32 %first, %thread
  %own.place = getelementptr i32, ptr addrspace(1) %in, i32 %index
  %own = load i32, ptr addrspace(1) %own.place
  %common = load i32, ptr addrspace(1) %out
  %sum = add i32 %own, %common
  %place = getelementptr i32, ptr addrspace(1) %out, i32 %index
  store i32 %sum, ptr addrspace(1) %place
  ret void
}
