; A flat pointer makes lanes meet only if it turns out to be into shared memory. A local never does.
; passes: scalar
; check: icmp ule i64
; check: guarded:
; check: i32 0, i64 0,
; check: store i32 1
; check-count: 1 call i32

@tile = internal addrspace(3) global i32 undef

define void @k(ptr addrspace(1) %p) "hipparcos-kernel" {
  %local = alloca i32
  %any = load ptr, ptr addrspace(1) %p
  store i32 1, ptr %any
  store volatile i32 2, ptr %local
  ret void
}
