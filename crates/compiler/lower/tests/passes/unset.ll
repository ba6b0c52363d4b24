; Small variables are cleared where their lives start, and integers read from large ones are frozen.
; passes: unset
; check: externally_initialized global i32 undef
; check: store i32 0, ptr %number
; check: call void @llvm.lifetime.start
; check: call void @llvm.memset...%few, i8 0, i64 16
; check: freeze i32 %read
; check: store <2 x i32> <i32 0, i32 1>
; check-count: 1 call void @llvm.memset
@cell = addrspace(3) global i32 undef

define i32 @variables() {
  %number = alloca i32
  %few = alloca [4 x i32]
  %many = alloca [32 x i32]
  call void @llvm.lifetime.start.p0(i64 16, ptr %few)
  %read = load i32, ptr %many
  store <2 x i32> <i32 undef, i32 1>, ptr %few
  ret i32 %read
}
