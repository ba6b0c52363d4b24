# The cache and the compiler process, as programs see them.
export HIPPARCOS_CACHE_DIR="$PWD/cache" HIPPARCOS_LOG=info
hipcc -O2 "$SOURCE/../bundle/scale.hip" -o scale
compiles() { cat "$@" | grep -c 'info: compiled' || true; }

# Sixteen processes compile the kernel once.
racers=
for racer in $(seq 16); do
    ./scale 64 2>racer.$racer &
    racers="$racers $!"
done
for racer in $racers; do wait $racer; done
test "$(compiles racer.*)" = 1
test "$(stat -c %a cache)" = 700

# Damage costs a recompile.
truncate -s -1 cache/*.bin
./scale 64 2>log
test "$(compiles log)" = 1

# A folder that others can write is not used.
chmod 777 cache
./scale 64 2>log
test "$(compiles log)" = 1
chmod 700 cache

# A disk that is full or read-only is done without, where the system lets a test mount one.
mkdir disk
for options in size=4k ro; do
    mount="mount -t tmpfs -o mode=700,$options none disk"
    unshare --map-root-user --mount $mount 2>/dev/null || break
    HIPPARCOS_CACHE_DIR=disk unshare --map-root-user --mount sh -c "$mount && ./scale 64" 2>log
    grep -F 'cannot write to' log
done

hipparcos cache clear | grep -Fx 'entries: 0'
hipparcos precompile scale --block 32 2>log
grep -F '] 1/1' log
./scale 32 2>log
test "$(compiles log)" = 0

# A setting that changes the code is in the key.
HIPPARCOS_CPU_LANES=8 ./scale 32 2>log
test "$(compiles log)" = 1

# Without the cache, loaded code holds no file open, and none is taken for another.
hipcc -O2 "$SOURCE/launches.hip" -o launches
test "$(HIPPARCOS_CACHE_DIR= ./launches 1 2 3 | uniq | cut -d' ' -f1)" = right

# Run-time compilation is remembered, also where only the preprocessor can tell that it may be.
hipcc "$SOURCE/run_time.c" -o run_time
echo '#include <cuda_fp16.h>' >header.h
for start in '#include "given.h"' '#include "header.h"' "$(printf '#if __has_include(<none.h>)\n#endif')"; do
    for option in -w -DNDEBUG; do
        ./run_time "$start" $option 2>first
        ./run_time "$start" $option 2>second
        test "$(compiles first) $(compiles second)" = '1 0'
    done
done

# The key names the compiler by its content, and not by its path, size or time.
cp "$PREFIX/lib/hipparcos/compiler" copied
HIPPARCOS_COMPILER="$PWD/copied" ./scale 32 2>log
test "$(compiles log)" = 0
for build in 1 2; do
    printf '#!/bin/sh\n# %s\nexec "%s" "$@"\n' $build "$PWD/copied" >wrapper
    chmod +x wrapper
    touch -d 2020-01-01 wrapper
    HIPPARCOS_COMPILER="$PWD/wrapper" ./scale 32 2>log
    test "$(compiles log)" = 1
done

# A compiler that crashes or hangs gives an error with its log.
export HIPPARCOS_COMPILER="$PWD/compiler" HIPPARCOS_COMPILE_SECONDS=1
for ending in 'kill -KILL $$' 'exec sleep 100'; do
    printf '#!/bin/sh\necho last words >&2\n%s\n' "$ending" >compiler
    chmod +x compiler
    ./scale 64 >log 2>&1 && exit 1
    grep -F 'last words' log
done

# A failure is remembered, unless the compiler was killed.
tries() {
    printf '#!/bin/sh\ntest "$1" = kernel && echo >>tries\n%s\n' "$1" >compiler
    : >tries
    test "$(./launches 64 64 64 2>log | grep -c failed)" = 3 && wc -l <tries
}
test "$(tries 'exit 1')" = 1
test "$(tries 'kill -KILL $$')" = 3

# A compiler that is older than the program's says so.
printf '#!/bin/sh\ntest "$1" = --version && echo compiler, LLVM 15.0.1\n' >compiler
./scale 64 >log 2>&1 && exit 1
grep -F 'this Hipparcos has LLVM 15' log
