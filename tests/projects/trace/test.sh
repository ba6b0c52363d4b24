# The trace counts kernels, copies, calls and ranges, and writes their timeline.
# devices: cpu spirv nvidia
export HIPPARCOS_CACHE_DIR="$PWD/cache"
nvcc -O2 "$SOURCE/phases.cu" -lnvToolsExt -o phases
hipparcos trace -o timeline.json -- $RUN ./phases 2>summary
cat summary
row() { grep -E "^ +[0-9.]+ +$1 +[0-9.]+  $2" summary; }
row 3 'fill\(int\*\)'
row 1 'recurse\(int\*\)'
row 1 'device to host +\[4 bytes'
row 1 'a "quoted" phase'
row 1 whole
row 1 registered
grep -E ' compile$' summary
grep -F '"name":"cudaMemcpy"' timeline.json
grep -F '"name":"a \"quoted\" phase"' timeline.json
test "$(grep -c '"name":"stream [0-9]* on ' timeline.json)" -ge 2
if [ "$HIPPARCOS_DEVICE" = cpu ]; then
    row 3 'fill\(int\*\) +\[vectorised\]'
    row 1 'recurse\(int\*\) +\[not vectorised: .*recurs'
fi
