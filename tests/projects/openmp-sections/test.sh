# A step that is a variable counts however clang is run, and leaves no temporary name in the object.
cp "$SOURCE/stepped.c" .
for flags in -O2 -save-temps "-MD -g -include stdlib.h"; do
    hipparcos cc -fopenmp $flags stepped.c -o stepped
    test "$(./stepped)" = 010010010000
done
grep -F stepped.c stepped.d
hipparcos cc -fopenmp -c stepped.c -o first.o
hipparcos cc -fopenmp -c stepped.c -o second.o
cmp first.o second.o
