# What the drivers do with awkward files and wrong command lines.
common=$SOURCE/../common

refused() {
  expected=$1
  shift
  if "$@" 2>message; then exit 1; fi
  grep -F -- "$expected" message
}

# Spaces and non-ASCII letters in paths, a byte-order mark, CRLF and a response file.
mkdir "mätt data"
{ printf '\357\273\277'; sed 's/$/\r/' "$common/squares.cu"; } >"mätt data/två ord.cu"
printf '"mätt data/två ord.cu"\r\n-I "%s" -o "mätt data/program"\r\n' "$common" >flags
nvcc --options-file flags "$common/main.cpp"
"mätt data/program"

# A header that only the device side reads is a dependency too.
touch device-only.h
printf '#ifdef __CUDA_ARCH__\n#include "device-only.h"\n#endif\nint f() {}\n' >sides.cu
nvcc -c -MMD sides.cu 2>message
grep device-only.h sides.d
sed s/__CUDA_ARCH__/__HIP_DEVICE_COMPILE__/ sides.cu >sides.hip
hipcc -w -c -MD -MF rule -MT target sides.hip
grep device-only.h rule
# Both sides warn, and the user reads it once.
test "$(grep -c 'does not return a value' message)" = 1

echo 'PLATFORM __HIP_PLATFORM_SPIRV__ __CUDA_ARCH__' | hipcc -E -x hip - | grep 'PLATFORM 1 __CUDA_ARCH__'
hipcc --genco -I "$common" "$common/squares.cu"
hipparcos inspect squares.hsaco --spirv kernels
test -n "$(ls kernels)"

refused 'unknown option --no-such-flag' nvcc --no-such-flag sides.cu
refused "'-fno-such-flag'" hipcc -fno-such-flag -c sides.cu
refused 'absent.hip' hipcc absent.hip
refused 'no input files' nvcc -O2
refused 'HIPPARCOS_CLANG' env HIPPARCOS_CLANG=./absent hipcc -c sides.cu
refused 'holds no device code' hipparcos inspect flags
refused 'cpu' env HIPPARCOS_DEVICE=abacus "mätt data/program"
hipparcos devices | grep cpu

# The CPU device needs no SPIR-V.
nvcc --no-spirv -I "$common" "$common/squares.cu" "$common/main.cpp" -o lean
./lean
hipparcos inspect lean | grep 'SPIR-V forms: 0'
hipcc --no-spirv --genco -I "$common" "$common/squares.cu"
hipparcos inspect squares.hsaco | grep 'SPIR-V forms: 0'

hipcc -ffp-contract=on "$SOURCE/fusing.hip" -o fusing
test "$(./fusing)" = "0 1"

HIPPARCOS_DUMP_SPIRV=new/folder hipcc --genco -I "$common" "$common/squares.cu"
grep -l hipparcos-kernel new/folder/*.ll
refused 'cannot write' env HIPPARCOS_DUMP_SPIRV=flags/folder hipcc --genco -I "$common" "$common/squares.cu"

# Output that cannot be written is an error, and no crash.
for command in 'nvcc --version' 'hipconfig --version' 'hipparcos cache' 'hipparcos completions bash'; do
  status=0
  $command >/dev/full 2>message || status=$?
  test $status = 1
done
