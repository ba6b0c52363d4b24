; In a block of unknown shape two lanes may have one x, so even an update of cells[x] needs a step.
; analysis: hazards
; check: load i32
; check: hipparcos.step
; check: store i32
; check-count: 1 hipparcos.step

@cells = internal addrspace(3) global [64 x i32] undef
@others = internal addrspace(3) global [64 x i32] undef

define void @k() "hipparcos-kernel" {
  %t = call i32 @__hipparcos_thread_index(i32 0)
  %own = getelementptr i32, ptr addrspace(3) @cells, i32 %t
  %old = load i32, ptr addrspace(3) %own
  store i32 %old, ptr addrspace(3) %own
  store i32 %old, ptr addrspace(3) @others
  ret void
}

declare i32 @__hipparcos_thread_index(i32)
