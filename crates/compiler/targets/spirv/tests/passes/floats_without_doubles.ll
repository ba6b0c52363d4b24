; Where there are no doubles, their arithmetic is one routine of integers for each operation.
; passes: floats
; device: intel-gpu-without-doubles
; check-count: 2 call i64 @rounded_Add_i64
; check-count: 1 define i64 @rounded_Add_i64
; check-not: double

define void @k(ptr addrspace(1) %p, i32 %n) "hipparcos-kernel" {
  %x = load double, ptr addrspace(1) %p
  %y = fadd double %x, 1.0
  %z = fsub double %y, %x
  store double %z, ptr addrspace(1) %p
  ret void
}
