; A guarded access is plain when all lanes are on, and masked otherwise.
; block: 256 1 1
; check: store <64 x i32>
; check: call void @llvm.masked.store
; check-not: scatter

define void @kernel(ptr addrspace(1) %out, ptr addrspace(1) %in, i32 %n) "hipparcos-kernel" {
entry:
  %x = call i32 @__hipparcos_thread_index(i32 0)
  %inside = icmp slt i32 %x, %n
  br i1 %inside, label %write, label %done
write:
  %to = getelementptr i32, ptr addrspace(1) %out, i32 %x
  store i32 %n, ptr addrspace(1) %to
  br label %done
done:
  ret void
}

declare i32 @__hipparcos_thread_index(i32)
