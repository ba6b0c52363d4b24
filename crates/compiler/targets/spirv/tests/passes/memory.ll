; Shared variables, data and large arguments are offsets from hidden pointers.
; passes: memory
; check: shared_bytes: 48
; check-count: 1 @hidden.shared()
; check-count: 1 @hidden.arguments()
; check-count: 1 @hidden.data()
; check-not: @tile

@tile = internal addrspace(3) global [10 x i32] undef

define void @k(ptr %bytes) "hipparcos-kernel" {
  %x = load i32, ptr %bytes
  store i32 %x, ptr addrspace(3) getelementptr (i8, ptr addrspace(3) @tile, i64 4)
  %data = call ptr @__hipparcos_data()
  store i32 %x, ptr %data
  ret void
}

declare ptr @__hipparcos_data()
