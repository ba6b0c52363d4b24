; analysis: progress
; check: counted: None
; check: retry: None
; check: lock: Some(Spin)
; check: limited: Some(Tally)
; check: ring: Some(Search)
; check: stored: Some(
; check: pause: Some(Work)

define void @k(ptr addrspace(1) %p, ptr addrspace(1) %q) "hipparcos-kernel" {
start:
  %cell = alloca i32
  br label %counted
counted:
  %i = phi i32 [ 0, %start ], [ %i.next, %counted ]
  %ticket = atomicrmw add ptr addrspace(1) %p, i32 1 monotonic
  store i32 %ticket, ptr addrspace(1) %q
  %i.next = add i32 %i, 1
  %more = icmp ult i32 %i.next, 100
  br i1 %more, label %counted, label %retry
retry:
  %seen = phi i32 [ 0, %counted ], [ %old, %retry ]
  %twice = shl i32 %seen, 1
  %swap = cmpxchg ptr addrspace(1) %p, i32 %seen, i32 %twice monotonic monotonic
  %old = extractvalue { i32, i1 } %swap, 0
  %failed = icmp ne i32 %old, %seen
  br i1 %failed, label %retry, label %lock
lock:
  %try = cmpxchg ptr addrspace(1) %p, i32 0, i32 1 monotonic monotonic
  %won = extractvalue { i32, i1 } %try, 1
  br i1 %won, label %limited, label %lock
limited:
  %tries = phi i32 [ 0, %lock ], [ %tries.next, %limited ]
  %flag = load volatile i32, ptr addrspace(1) %p
  %tries.next = add i32 %tries, 1
  %goes.on = icmp ult i32 %tries.next, %flag
  br i1 %goes.on, label %limited, label %ring
ring:
  %slot = phi i32 [ 0, %limited ], [ %slot.next, %ring ]
  %place = getelementptr i32, ptr addrspace(1) %p, i32 %slot
  %item = atomicrmw xchg ptr addrspace(1) %place, i32 0 monotonic
  %slot.next = xor i32 %slot, 1
  %empty = icmp eq i32 %item, 0
  br i1 %empty, label %ring, label %stored
stored:
  %polled = load volatile i32, ptr addrspace(1) %p
  store i32 %polled, ptr %cell
  %back = load i32, ptr %cell
  %unset = icmp eq i32 %back, 0
  br i1 %unset, label %stored, label %pause
pause:
  %now = call i64 @__hipparcos_clock()
  %is.early = icmp ult i64 %now, 1000
  br i1 %is.early, label %pause, label %done
done:
  ret void
}

declare i64 @__hipparcos_clock()
