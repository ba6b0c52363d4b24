; Each reading of a clock stays, and a sleep is the instruction.
; check: %globaltimer
; check: nanosleep.u32
; check: %globaltimer
; check: %clock64
define void @k(ptr addrspace(1) %p) "hipparcos-kernel" {
  %start = call i64 @__hipparcos_nanoseconds()
  call void @__hipparcos_native_sleep(i32 500)
  %end = call i64 @__hipparcos_nanoseconds()
  %cycles = call i64 @__hipparcos_clock()
  %took = sub i64 %end, %start
  %both = xor i64 %took, %cycles
  store i64 %both, ptr addrspace(1) %p
  ret void
}

define internal void @__hipparcos_native_sleep(i32 %nanoseconds) noinline {
  call void @__hipparcos_yield()
  ret void
}

declare i64 @__hipparcos_nanoseconds()
declare i64 @__hipparcos_clock()
declare void @__hipparcos_yield()
