# Every setting that is a number or a word refuses a bad value, in the same way.
hipcc -O2 "$SOURCE/../bundle/scale.hip" -o scale
names=$(sed -nE 's/^\| `(\w+)` \| (a number|`).*/\1/p' "$SOURCE/../../../docs/settings.md")
test "$(echo "$names" | wc -l)" -ge 15
for name in $names; do
    env -u HIPPARCOS_DEVICE "$name=-x" ./scale 64 >output 2>errors && exit 1
    grep -F "hipparcos: $name is \`-x\`, and must be " errors
done

# One of chipStar's is not read beside ours, and a compiler does not care for the device's.
CHIP_BE=-x ./scale 64
HIPPARCOS_CPU_THREADS=-x hipcc --version
for program in 'hipcc --version' 'nvcc --version' 'hipparcos cache'; do
    HIPPARCOS_CACHE_MEGABYTES=2GB $program 2>errors && exit 1
    grep -F 'HIPPARCOS_CACHE_MEGABYTES is `2GB`, and must be a number' errors
done
