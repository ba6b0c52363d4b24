; The address of the grid's barrier is a parameter, and the status is seldom read.
; cooperative: yes
; check: [kernel_k_param_5]
; check: @%due ld.volatile
; check-not: +40]
declare ptr @__hipparcos_services()

define void @k(ptr addrspace(1) %out) "hipparcos-kernel" {
  %services = call ptr @__hipparcos_services()
  %field = getelementptr i8, ptr %services, i64 40
  %address = load i64, ptr %field
  %barrier = inttoptr i64 %address to ptr addrspace(1)
  %arrivals = load volatile i32, ptr addrspace(1) %barrier
  store volatile i32 %arrivals, ptr addrspace(1) %out
  %status = load atomic i32, ptr %services syncscope("device") monotonic, align 4
  store volatile i32 %status, ptr addrspace(1) %out
  ret void
}
