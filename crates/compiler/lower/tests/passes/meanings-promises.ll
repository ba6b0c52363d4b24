; No flag, attribute or metadata is left by which a value is poison, but alignments stay.
; passes: meanings
; check: call void @llvm.assume(i1 true)
; check: icmp ne i8 %byte, 0
; check: @llvm.abs.i32(i32 %x, i1 false)
; check: @llvm.cttz.i32(i32 %x, i1 false)
; check: fadd contract float
; check: attributes ... null_pointer_is_valid
; check-count: 1 call void @llvm.assume
; check-not: nsw
; check-not: nuw
; check-not: exact
; check-not: disjoint
; check-not: nneg
; check-not: samesign
; check-not: inbounds
; check-not: nonnull
; check-not: dereferenceable
; check-not: nofpclass
; check-not: range
; check-not: poison,
; check-not: i32 noundef
@row = addrspace(3) global [4 x i32] undef

define range(i32 0, 9) i32 @all(ptr nonnull dereferenceable(8) %p, i32 noundef %x, float nofpclass(nan) %f) {
  call void @llvm.assume(i1 true) ["align"(ptr %p, i64 16)]
  %sum = add nsw nuw i32 %x, 1
  %half = lshr exact i32 %sum, 1
  %both = or disjoint i32 %half, %x
  %wide = zext nneg i32 %both to i64
  %place = getelementptr inbounds nuw i32, ptr %p, i64 %wide
  %byte = load i8, ptr %place, !range !{i8 0, i8 2}
  %truth = trunc nuw i8 %byte to i1
  %less = icmp samesign ult i32 %x, %sum
  call void @llvm.assume(i1 %less)
  %size = call i32 @llvm.abs.i32(i32 %x, i1 true)
  %zeros = call range(i32 0, 32) i32 @llvm.cttz.i32(i32 %x, i1 true)
  %twice = fadd nnan ninf contract float %f, %f
  store i32 poison, ptr addrspace(3) getelementptr inbounds (i32, ptr addrspace(3) @row, i64 -1)
  ret i32 %zeros
}
