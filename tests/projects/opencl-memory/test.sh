# A CPU driver, driven as a GPU with each kind of memory, keeps the contract and prints nothing.
# devices: intel
programs="$SOURCE/../../programs"
hipcc -I"$programs" "$programs/drivers/contract.hip" -o contract
nvcc -I"$programs" "$programs/host/boxes_of_many_rows.cu" -o boxes
for memory in unified fine coarse; do
  test "$(HIPPARCOS_OPENCL_MEMORY=$memory ./contract 2>&1)" = ok
  test "$(HIPPARCOS_OPENCL_MEMORY=$memory ./boxes 2>&1)" = ok
done
HIPPARCOS_OPENCL_MEMORY=coarse HIPPARCOS_LOG=debug ./boxes 2>&1 | grep -c "copying a box by one call"

# Under coarse-grained memory, several threads' kernels print each line once.
nvcc -I"$programs" "$SOURCE/printers.cu" -o printers
for thread in 0 1 2 3; do seq -f "$thread %g" 0 49; done | sort >expected
for managed in "" managed; do
  HIPPARCOS_OPENCL_MEMORY=coarse ./printers $managed | sort | diff expected -
done

# There, a copy, a fill or a kernel whose reach is proved moves only the allocations that it touches.
nvcc -I"$programs" "$SOURCE/lending.cu" -o lending
HIPPARCOS_OPENCL_MEMORY=coarse HIPPARCOS_LOG=debug ./lending 2>log
steps=$(sed -n '/^step/,$p' log | grep -oE "^step|lending [0-9]+" | paste -sd ' ')
test "$steps" = "step step lending 1 step lending 2 step lending 1 step lending 1 step lending 3"

# Pinned memory stays with the host, and a kernel may wait for its caller.
nvcc -I"$programs" "$SOURCE/coarse.cu" -o coarse
HIPPARCOS_OPENCL_MEMORY=coarse HIPPARCOS_LOG=debug timeout 60 ./coarse 2>log
grep "cannot run .*points to pinned memory" log
test -z "$(sed '/^step: managed/q' log | grep 'lending [1-9]')"

# A driver that is registered and cannot be used is explained.
mkdir vendors
echo "$PWD/missing.so" >vendors/missing.icd
echo "$PWD/broken.so" >vendors/broken.icd
echo "not a library" >broken.so
OCL_ICD_VENDORS=$PWD/vendors hipparcos devices >listing 2>&1 || true
grep "missing.so is registered, but missing" listing
grep "broken.so does not load" listing
