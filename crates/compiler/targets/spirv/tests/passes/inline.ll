; A function that uses a primitive is inlined, whatever it asks for.
; passes: inline
; check: call i32 @__hipparcos_thread_index
; check-not: @index

define internal i32 @index() noinline {
  %t = call i32 @__hipparcos_thread_index(i32 0)
  ret i32 %t
}

define void @k(ptr addrspace(1) %p, i32 %n) "hipparcos-kernel" {
  %t = call i32 @index()
  store i32 %t, ptr addrspace(1) %p
  ret void
}

declare i32 @__hipparcos_thread_index(i32)
