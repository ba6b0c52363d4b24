; passes: builtins,inline-ptx,optimise
; check: call i32 @__hipparcos_thread_index(i32 1)
; check: call i32 @__hipparcos_shuffle(i32 -1,
; check: call void @__hipparcos_barrier()
; check-not: nvvm.
define i32 @exchange() {
  %y = call i32 @llvm.nvvm.read.ptx.sreg.tid.y()
  %other = call i32 @llvm.nvvm.shfl.sync.bfly.i32(i32 -1, i32 %y, i32 1, i32 31)
  call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  ret i32 %other
}
