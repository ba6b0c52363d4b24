# The CPU device keeps to the quota of its control group, and of the groups above it.
cc -shared -fPIC "$SOURCE/groups.c" -o groups.so -ldl
job=sys/fs/cgroup/job
mkdir -p proc/self $job/step
echo 0::/job/step >proc/self/cgroup
touch $job/step/cgroup.controllers

processors() {
  echo "$1 100000" >$job/cpu.max
  echo "$2 100000" >$job/step/cpu.max
  LD_PRELOAD=./groups.so hipparcos devices | sed -n 's/.*; \([0-9]*\) processor.*/\1/p'
}

all=$(env -u OMP_NUM_THREADS -u OMP_THREAD_LIMIT LD_PRELOAD=./groups.so nproc)
test "$(processors max max)" -ge "$all"
test "$(processors max 100000)" = 1
test "$(processors 150000 max)" = 1
test "$(processors max 20000)" = 1
