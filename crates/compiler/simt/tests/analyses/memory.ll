; A private address is stored, so a loaded pointer may be private. No shared one is.
; analysis: memory
; check: cell: private;.
; check: tile: shared;.
; check: either: global;shared;.
; check: loaded: global;private;.

@cells = internal addrspace(3) global [64 x i32] undef

define void @k(ptr addrspace(1) %p, i1 %c) "hipparcos-kernel" {
  %cell = alloca i32
  %tile = addrspacecast ptr addrspace(3) @cells to ptr
  %out = addrspacecast ptr addrspace(1) %p to ptr
  %either = select i1 %c, ptr %tile, ptr %out
  store ptr %cell, ptr %either
  %loaded = load ptr, ptr %out
  ret void
}
