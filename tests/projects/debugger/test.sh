# gdb stops in one thread of a kernel, steps, and reads its variables.
cp "$SOURCE/reverse.hip" .
hipcc -g -G reverse.hip -o reverse
line=$(grep -n 'after the barrier' reverse.hip | cut -d: -f1)
cat >commands <<END
set breakpoint pending on
break reverse.hip:$line if threadIdx.x == 5 && blockIdx.x == 1
run
printf "mine %d, tile %d, offset %d, block %d\n", mine, tile[7], offset, blockDim.x
next
next
printf "theirs %d in thread %d\n", theirs, threadIdx.x
step
next
printf "result %d in thread %d\n", result, threadIdx.x
print factors
backtrace 2
delete
continue
END
gdb -batch -nx -x commands ./reverse >session 2>&1 || true
cat session
grep -Fx 'mine 1105, tile 1107, offset 1000, block 64' session
grep -Fx 'theirs 1159 in thread 5' session
grep -Fx 'result 2318 in thread 5' session
grep -F '= {7, 2}' session
grep -E '^#1 .* reverse \(out=.*, offset=1000\) at reverse.hip' session
grep -F 'exited normally' session
