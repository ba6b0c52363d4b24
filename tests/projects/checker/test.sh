# The checker finds each planted bug at its line, and nothing else.
cp "$SOURCE"/*.cu .
kinds='out of bounds|misaligned|use after free|uninitialised memory|race|absent lane|leak'
grep -nE "; +// ($kinds)(, ($kinds))?\$" bugs.cu | sed -E 's|:.*// |: |; s|^(.*: )(.*), |\1\2\n\1|' | sort -u >planted
test "$(wc -l <planted)" -ge 50

for flags in '-O2 -g -lineinfo' '-g -G'; do
    nvcc $flags bugs.cu -o bugs
    status=0
    hipparcos check --json findings.json -- ./bugs 2>report || status=$?
    test $status = 1
    sed -nE "s/^bugs.cu:([0-9]+: ($kinds)):.*/\1/p" report | sort -u | diff planted -
    test "$(grep -cE "^[^ ]*: ($kinds):" report)" = "$(grep -c '^bugs.cu:' report)"
done
grep -F 'write of 4 bytes at offset 400 of an allocation of 400 bytes' report
grep -F 'in no_guard(int*), block (1, 0, 0), thread (36, 0, 0)' report
grep -F 'seen 28 times' report
grep -F "the other is thread (0, 0, 0), at bugs.cu:$(grep -n 'the other side' bugs.cu | cut -d: -f1)" report
grep -E 'allocated at bugs.cu:[0-9]+, freed at bugs.cu:[0-9]+' report
grep -F '"kind": "use-after-free"' findings.json
grep -F "with no fence and signal since another block's write" report
grep -E 'the other is block \([01], 0, 0\), thread \(0, 0, 0\), at bugs.cu' report
grep -F 'uninitialised memory: read of 4 bytes at offset 128 of dynamic shared memory of 132 bytes' report

hipparcos check --allow-leaks -- ./bugs 27

nvcc -O2 right.cu -o right
hipparcos check -- ./right
for flags in -O2 -G; do
    nvcc $flags -I "$SOURCE/../../programs" ordered.cu -o ordered
    hipparcos check -- ./ordered
done

# A program that never reaches the checker has not passed it.
hipparcos check -- true 2>report && exit 1
grep -F 'nothing was checked' report

# A report that cannot be written changes neither the status nor the file of findings.
hipparcos check -- ./right 2>/dev/full
status=0
hipparcos check --json unread.json -- ./bugs 2>/dev/full || status=$?
test $status = 1
grep -F '"kind": "use-after-free"' unread.json
