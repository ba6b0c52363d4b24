# Configures, builds and tests $SOURCE with the system's CMake and the newest one.
for cmake in cmake "$TOOLS/cmake/bin/cmake"; do
  rm -rf build
  "$cmake" -S "$SOURCE" -B build "$@"
  "$cmake" --build build
  for program in build/*-program; do
    "$program"
  done
done
