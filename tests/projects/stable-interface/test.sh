# What a built program relies on: the soname, every released symbol, and each structure's size and offsets.
# A new symbol is added to exports.txt; nothing is ever taken out.

library="$PREFIX/lib/libhipparcos.so.1"
readelf -d "$library" | grep -F 'soname: [libhipparcos.so.1]'
nm -D --defined-only --format=just-symbols "$library" | LC_ALL=C sort >exported
diff "$SOURCE/exports.txt" exported
# Programs load a front, whose names have versions.
readelf -d "$PREFIX/lib/libhipparcos.so" | grep -F 'soname: [libhipparcos.so.2]'
names() { nm -D --defined-only --format=just-symbols "$PREFIX/lib/$1" | grep -v ^HIPPARCOS_; }
names libhipparcos.so.2 | grep -v ^hipparcos_ >versioned
names libhipparcos-openmp.so.1 | cat versioned - | sed 's/@.*//' | LC_ALL=C sort | diff exported -
test -z "$(grep -vE '^cu[A-Z]\w+@HIPPARCOS_DRIVER_1$|[^@]@HIPPARCOS_1$' versioned)"
# Each of the driver's calls has a second name.
names libhipparcos.so.2 | sed -n 's/^hipparcos_//p' | LC_ALL=C sort >second
grep '^cu[A-Z]' exported | diff - second
test -z "$(grep -vE '^(__)?(hip|cu|nvrtc|nvvm|nvJitLink|nvtx|roctx|omp_|tgt_|(wrap___)?kmpc_|llvm_omp_)' exported)"

{
  set +x
  printf '#include <%s>\n' stddef.h cuda.h cuda_runtime_api.h nvrtc.h hip/hip_runtime_api.h hip/hiprtc.h
  sed -E 's/(\w+) (\w+)/typedef char size_of_\1[sizeof(\1) == \2 ? 1 : -1];/' "$SOURCE/sizes.txt"
  while read -r structure fields; do
    for field in $fields; do
      echo "extern char in_place[offsetof($structure, ${field%=*}) == ${field#*=} ? 1 : -1];"
    done
  done <"$SOURCE/offsets.txt"
} >sizes.c
gcc -std=c99 -pedantic -Wall -Werror -I"$PREFIX/include" -fsyntax-only sizes.c
