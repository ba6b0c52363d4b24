# The compiler's process, as a program that launches kernels has it.
programs="$SOURCE/../../programs"
nvcc -I"$programs" -shared -Xcompiler -fPIC "$SOURCE/library.cu" -o library.so
cc "$SOURCE/loader.c" -o loader -ldl
export HIPPARCOS_CACHE_DIR=

# A library's constructor compiles and waits, while the loader's lock is held.
test "$(timeout 30 ./loader ./library.so)" = "100 launches, 0 failed"

stand_in() {
  printf '#!/bin/sh\ntest "$1" = kernel || exit 1\n%s\n' "$1" >compiler
  chmod +x compiler
}
export HIPPARCOS_COMPILER="$PWD/compiler"

# A compile that fails is not tried again at each launch.
stand_in 'echo tried >>tries; exit 1'
test "$(./loader ./library.so)" = "100 launches, 100 failed"
test "$(cat tries)" = tried

# A long compile is named on a terminal, and only there.
stand_in 'sleep 2.5; exit 1'
./loader ./library.so >piped 2>&1 &
script -qec './loader ./library.so' /dev/null >shown
wait
test "$(grep -c 'hipparcos: compiling kernel _Z' shown)" = 1
test "$(grep -c 'compiling kernel' piped)" = 0

# It holds none of the program's files, and ends with the program.
stand_in 'ls -l /proc/$$/fd >files; echo $$ >started.part; mv started.part started; exec sleep 100'
./loader ./library.so 7>secret &
program=$!
until test -e started; do sleep 0.05; done
test "$(grep -c secret files)" = 0
kill -KILL $program
timeout 20 sh -c "while test -e /proc/$(cat started); do sleep 0.05; done"
