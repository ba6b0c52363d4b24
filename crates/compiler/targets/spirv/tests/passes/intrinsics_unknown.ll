; The error is at the source line.
; error: a.cu:7:3: error: the intrinsic llvm.readcyclecounter cannot be compiled to SPIR-V

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus, file: !1, emissionKind: LineTablesOnly)
!1 = !DIFile(filename: "a.cu", directory: "")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "k", file: !1, line: 6, type: !DISubroutineType(types: !{}), spFlags: DISPFlagDefinition, unit: !0)
!4 = !DILocation(line: 7, column: 3, scope: !3)

define void @k(ptr addrspace(1) %p, i32 %n) "hipparcos-kernel" !dbg !3 {
  %a = call i64 @llvm.readcyclecounter(), !dbg !4
  store i64 %a, ptr addrspace(1) %p
  ret void
}
