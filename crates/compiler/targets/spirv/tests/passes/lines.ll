; A line is marked once, and LLVM's own debug information goes.
; passes: lines
; check-count: 1 @hidden.line(i32 0, i32 7)
; check-not: !dbg

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus, file: !1, emissionKind: LineTablesOnly)
!1 = !DIFile(filename: "a.cu", directory: "")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "k", file: !1, line: 6, type: !DISubroutineType(types: !{}), spFlags: DISPFlagDefinition, unit: !0)
!4 = !DILocation(line: 7, column: 3, scope: !3)

define void @k(ptr addrspace(1) %p, i32 %n) "hipparcos-kernel" !dbg !3 {
  %a = add i32 %n, 1, !dbg !4
  store i32 %a, ptr addrspace(1) %p, !dbg !4
  ret void
}
