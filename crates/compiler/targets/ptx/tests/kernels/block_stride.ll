; Every thread of the block goes round three times, so no branch is left.
; block: 64
; check: st.global
; check: st.global...+256]
; check: st.global...+512]
; check-not: bra
declare i32 @__hipparcos_thread_index(i32) memory(none) nounwind

define void @k(ptr addrspace(1) %p) "hipparcos-kernel" {
entry:
  %first = call i32 @__hipparcos_thread_index(i32 0)
  br label %body
body:
  %i = phi i32 [ %first, %entry ], [ %next, %body ]
  %wide = zext nneg i32 %i to i64
  %place = getelementptr inbounds i32, ptr addrspace(1) %p, i64 %wide
  store i32 %i, ptr addrspace(1) %place
  %next = add nuw nsw i32 %i, 64
  %again = icmp slt i32 %next, 192
  br i1 %again, label %body, label %done
done:
  ret void
}
