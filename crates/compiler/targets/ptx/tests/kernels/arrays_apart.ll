; A test of the two spans leads to a copy whose second load need not wait for the store.
; block: 64
; grid: 8
; separate: yes
; check: setp
; check-count: 2 ld.global.nc
; check-count: 4 ld.global
declare i32 @__hipparcos_thread_index(i32) memory(none)

define void @k(ptr addrspace(1) %out, ptr addrspace(1) %in) "hipparcos-kernel" {
  %thread = call i32 @__hipparcos_thread_index(i32 0)
  %from = getelementptr i32, ptr addrspace(1) %in, i32 %thread
  %to = getelementptr i32, ptr addrspace(1) %out, i32 %thread
  %first = load i32, ptr addrspace(1) %from
  store i32 %first, ptr addrspace(1) %to
  %next.from = getelementptr i32, ptr addrspace(1) %from, i32 64
  %next.to = getelementptr i32, ptr addrspace(1) %to, i32 64
  %second = load i32, ptr addrspace(1) %next.from
  store i32 %second, ptr addrspace(1) %next.to
  ret void
}
