# OpenMP's choice of device, its errors, and memory that it shares with HIP.
hipcc -c "$SOURCE/kernel.hip" -o kernel.o
hipparcos c++ -fopenmp -fopenmp-version=52 "$SOURCE/main.cpp" kernel.o -o program

test "$(./program where)" = "1 devices, region on a device"
test "$(OMP_TARGET_OFFLOAD=disabled ./program where)" = "0 devices, region on the host"
test "$(OMP_DEFAULT_DEVICE=1 ./program where)" = "1 devices, region on the host"
test "$(HIPPARCOS_DEVICE=cpu,cpu OMP_DEFAULT_DEVICE=1 ./program where)" = "2 devices, region on a device"
HIPPARCOS_DEVICE=cpu,cpu ./program separate
./program hip
./program interop

fails() {
  text=$1
  shift
  if "$@" 2>message; then exit 1; fi
  grep "$text" message
}
fails 'main.cpp:[0-9]*: `values\[0:2\]`.* must be present' ./program absent
fails '`values\[1:3\]`.* only partly inside' ./program overlap
fails 'no device has the number 5' env OMP_DEFAULT_DEVICE=5 ./program where
fails 'matches no device' env HIPPARCOS_DEVICE=none ./program where
