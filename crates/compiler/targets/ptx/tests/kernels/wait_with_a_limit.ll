; A wait that counts its tries gives way to its own warp, once in 128 iterations.
; check: and.b32
; check: bra GIVE_WAY
declare void @__hipparcos_yield()

define void @k(ptr addrspace(1) %flag, ptr addrspace(1) %out) "hipparcos-kernel" {
entry:
  br label %poll
poll:
  %tries = phi i32 [ 0, %entry ], [ %next, %again ]
  %seen = load volatile i32, ptr addrspace(1) %flag
  %is_set = icmp ne i32 %seen, 0
  br i1 %is_set, label %done, label %again
again:
  call void @__hipparcos_yield()
  store i32 %tries, ptr addrspace(1) %out
  %next = add nuw nsw i32 %tries, 1
  %more = icmp ult i32 %next, 100000
  br i1 %more, label %poll, label %done
done:
  ret void
}
