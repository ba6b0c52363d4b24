; A cycle with two entries gets one.
; passes: flow
; check: hub:

define void @k(ptr addrspace(1) %p, i32 %n) "hipparcos-kernel" {
  %c = icmp eq i32 %n, 0
  br i1 %c, label %a, label %b
a:
  store volatile i32 1, ptr addrspace(1) %p
  br label %b
b:
  %x = load volatile i32, ptr addrspace(1) %p
  %d = icmp eq i32 %x, 0
  br i1 %d, label %a, label %done
done:
  ret void
}
