# The toolkit's small tools, and the drivers' ways that build systems count on.
common=$SOURCE/../common

printf 'abcde' >bytes
bin2c --const -n text --padd 0x21,0 bytes >text.h
bin2c --static --type=int --stdint --name words bytes >>text.h
cat >read.c <<'END'
#include "text.h"
#include <string.h>
int main(void) { return strcmp((const char *)text, "abcde!") || words[1] != 'e' || sizeof words != 8; }
END
gcc read.c -o read
./read
test "$(rocm_agent_enumerator -t GPU)" = gfx1100

# NVML needs no run path, as NVIDIA's does not.
printf '#include <nvml.h>\nint main(void) { return nvmlInit() || nvmlShutdown(); }\n' >ask.c
gcc -I "$PREFIX/include" ask.c -L "$PREFIX/lib" -lnvidia-ml -o ask
./ask

# An archive may come before the objects that need it.
nvcc --no-spirv -lib -I "$common" "$common/squares.cu" -o libsquares.a
nvcc libsquares.a "$common/main.cpp" --time times.csv --frandom-seed=1 -o squares
./squares

# -M lists a header that only the device side reads.
touch device-only.h
printf '#ifdef __CUDA_ARCH__\n#include "device-only.h"\n#endif\n' >sides.cu
nvcc -M sides.cu | grep device-only.h
nvcc -MM sides.cu -o rule
grep device-only.h rule

# Names need not be UTF-8.
latin=$(printf 'caf\351')
mkdir "$latin"
cp "$common/gpu.h" "$latin"
cp "$common/squares.cu" "$latin/$latin.cu"
printf '"%s"' "$latin/$latin.cu" >"$latin.rsp"
nvcc --no-spirv -lineinfo -dc -MD -I "$latin" "@$latin.rsp"
grep -a "^$latin.o:" "$latin.d"
nvcc --no-spirv "$latin.o" -I "$latin" "$common/main.cpp" -o "$latin/$latin"
"$latin/$latin"

# A maths library's static name needs no run path either.
printf '#include <cublas_v2.h>\nint main(void) { cublasHandle_t blas; return cublasCreate(&blas); }\n' >blas.c
gcc -I "$PREFIX/include" blas.c -L "$PREFIX/lib" -lcublas_static -lcublasLt_static -lculibos -lcudart_static -o blas
./blas

# hipcc takes a file that is written for CUDA's runtime.
hipcc --no-spirv -parallel-jobs=2 "$SOURCE/cuda_under_hipcc.cu" -o either
./either

# A signal leaves no temporary folder. The driver waits here for its source.
mkdir temporary
mkfifo source
TMPDIR=$PWD/temporary nvcc -c -x cu - <source &
exec 3>source
until [ -e temporary/*/input.0.txt ]; do sleep 0.1; done
kill $!
until rmdir temporary 2>/dev/null; do sleep 0.1; done
