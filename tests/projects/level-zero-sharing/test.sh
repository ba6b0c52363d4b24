# HIP shares a list and events with Level Zero calls, and memory with another process.
# devices: level-zero
hipcc -I"$SOURCE/../../programs" "$SOURCE/sharing.hip" -L"$TOOLS/intel/lib" -l:libze_loader.so.1 \
  -Wl,--allow-shlib-undefined -o sharing
for part in lend adopt export; do
  test "$(./sharing $part)" = ok
done
