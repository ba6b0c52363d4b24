; Each access is a site that knows its array. A refused copy gets a length of zero.
; passes: checked
; check: action: Write, alignment: 4...stored: Word, is_speculative: false, is_guess: false, array: Some(Local { bytes: 16 })
; check: action: Update...atomic: true...array: Some(Shared { name: "tile", bytes: 32 })
; check: action: Read, alignment: 8...Local
; check: action: Write, alignment: 1...array: None
; check: select i1 ..., i64 16, i64 0
; check-count: 4 Site {

@tile = internal addrspace(3) global [8 x i32] undef

define void @k(ptr addrspace(1) %p, i64 %i) "hipparcos-kernel" {
  %local = alloca [4 x i32], align 8
  %element = getelementptr i32, ptr %local, i64 %i
  store i32 1, ptr %element
  %bin = getelementptr i32, ptr addrspace(3) @tile, i64 %i
  atomicrmw add ptr addrspace(3) %bin, i32 1 monotonic
  call void @llvm.memcpy.p1.p0.i64(ptr addrspace(1) %p, ptr align 8 %local, i64 16, i1 false)
  ret void
}
