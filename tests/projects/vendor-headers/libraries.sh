# Our maths libraries' calls and enumerators agree with those of CUDA 12.8.
theirs="-I$(echo "$TOOLS"/library-headers/targets/*/include) -I$vendor"
ours="$PREFIX/include/hipparcos/libraries"
printf '#include <%s>\n' cstdio cublas_v2.h cublasLt.h cublasXt.h curand.h cufftXt.h cusparse.h cusolverDn.h \
    cusolverSp.h cusolverSp_LOWLEVEL_PREVIEW.h cusolverRf.h cusolverMg.h >libraries.h
# CUDA has dropped these, and programs still call them.
dropped='[Cc]srs[vm]2|cusparse.csr(mv|mm2?|gemm|gemmNnz)\('
generated="$ours/cublas.h $ours/cublasLt.h $ours/curand.h $ours/cufft.h $ours/cusparse.h $ours/cusolver.h"

{
    echo '#include "libraries.h"'
    echo 'extern "C" {'
    cat $generated | grep -E '^[a-z].* \**cu\w+\(.*\);$' | grep -vE "$dropped" | sed 's/__HIPPARCOS_BLAS_HALF/__half/g'
    echo '}'
    echo 'int main() {'
    cat $generated | sed -nE 's/^  (\w+) = (-?[0-9]+),?$/static_assert(\1 == \2, "\1");/p'
    echo '}'
} >libraries.cpp
test "$(grep -c '^static_assert' libraries.cpp)" -gt 350
g++ -w $theirs -fsyntax-only libraries.cpp

# Programs test these macros to see which libraries they have included.
for macro in CUBLAS_API_H_ CUBLASAPI _CUFFT_H_ CUFFTAPI CURAND_H_ CURANDAPI CUSOLVER_COMMON_H_ CUSOLVERAPI CUSPARSEAPI; do
    printf '#ifndef %s\n#error %s\n#endif\n' $macro $macro
done | cat libraries.h - >macros.cpp
g++ -w $theirs -E macros.cpp >/dev/null
g++ -I"$PREFIX/include" -Wall -Werror -fsyntax-only macros.cpp

# A configure script may name this header by its path, with no -I.
echo "#include \"$PREFIX/include/cuda.h\"" | gcc -xc -fsyntax-only -

# A call of another name would not conflict, so each must be one of theirs.
g++ -w $theirs -E libraries.h | grep -oE '\bcu\w+' | sort -u >their-names
sed -nE 's/^[a-z].* \**(cu\w+)\(.*/\1/p' libraries.cpp | grep -v Legacy | sort -u >our-names
# These are in cublas.h, which cannot stand beside the others.
test -z "$(comm -23 our-names their-names | grep -vE '^cublas(Init|Shutdown|GetError|Alloc|Free|SetKernelStream)$')"

# Projects that call hipSPARSE and hipSOLVER link the libraries beneath AMD's too.
echo 'int main() {}' | g++ -xc++ - -L"$PREFIX/lib" -lhipsparse -lrocsparse -lhipsolver -lrocsolver -o beneath
