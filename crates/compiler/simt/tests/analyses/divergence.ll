; analysis: divergence
; block: 16 8 1
; check: x: stride 1 in runs of 16
; check: y: stride 0 in runs of 16
; check: scaled: stride 3 in runs of 16
; check: read: uniform
; check: polled: varies
; check: joined: varies
; check: counter: uniform
; check: counter.lcssa: varies

define void @k(ptr addrspace(1) %p, i32 %n) "hipparcos-kernel" {
start:
  %x = call i32 @__hipparcos_thread_index(i32 0)
  %y = call i32 @__hipparcos_thread_index(i32 1)
  %scaled = mul i32 %x, 3
  %read = load i32, ptr addrspace(1) %p
  %polled = load volatile i32, ptr addrspace(1) %p
  %low = icmp ult i32 %x, %n
  br i1 %low, label %arm, label %join
arm:
  br label %join
join:
  %joined = phi i32 [ %n, %arm ], [ 0, %start ]
  br label %loop
loop:
  %counter = phi i32 [ 0, %join ], [ %next, %loop ]
  %next = add i32 %counter, 1
  %again = icmp ult i32 %next, %x
  br i1 %again, label %loop, label %done
done:
  store i32 %counter, ptr addrspace(1) %p
  ret void
}

declare i32 @__hipparcos_thread_index(i32)
