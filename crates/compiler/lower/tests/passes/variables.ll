; passes: annotations,internalise,variables,data
; check: "counter", offset: 0, size: 4, storage: Managed { pointer_offset: 8 }...Relocation { offset: 16, target: 32, addend: 2 }
; check: [5, 0, 0, 0, 0, ..., 0, 1, 0, 2, 0]
; check: @__hipparcos_dynamic_shared = external addrspace(3) global [0 x i8], align 16
; check: call ptr @__hipparcos_data()
; check: load i16, ptr ..., !invariant.load
; check-not: addrspace(1) global
@counter = addrspace(1) global i32 5
@pointer = addrspace(1) global ptr getelementptr (i8, ptr addrspacecast (ptr addrspace(4) @table to ptr), i64 2)
@table = addrspace(4) externally_initialized constant [2 x i16] [i16 1, i16 2]
@floats = external addrspace(3) global [0 x float], align 4
@note = private constant [8 x i8] c"managed\00"
@llvm.global.annotations = appending global [1 x { ptr, ptr }] [{ ptr, ptr } { ptr addrspacecast (ptr addrspace(1) @counter to ptr), ptr @note }]

define ptx_kernel void @kernel() {
  %entry = load i16, ptr addrspacecast (ptr addrspace(4) @table to ptr)
  store i16 %entry, ptr addrspace(1) @counter
  store i16 %entry, ptr addrspace(3) @floats
  ret void
}
