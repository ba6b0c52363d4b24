# A driver with no shared virtual memory gives addresses to buffers.
# devices: pocl rusticl
programs="$SOURCE/../../programs"
hipcc -I"$programs" "$programs/drivers/contract.hip" -o contract
nvcc -I"$programs" "$programs/host/boxes_of_many_rows.cu" -o boxes
nvcc -I"$programs" "$SOURCE/../opencl-memory/lending.cu" -o lending
export HIPPARCOS_OPENCL_MEMORY=buffers
test "$($RUN ./contract)" = ok
test "$(HIPPARCOS_LOG=debug $RUN ./boxes 2>log)" = ok
grep -c "copying a box by one call" log
$RUN ./lending
