# The halo exchange gives on two ranks what it gives on one, and each rank keeps to its share.
# devices: pocl
export MPICH_CXX=hipcc OMPI_CXX=hipcc HIPPARCOS_DEVICE=cpu
# The ranks talk through shared memory, and to their launcher through the loopback address.
export UCX_TLS=self,sm HYDRA_IFACE=lo OMPI_MCA_btl=self,vader OMPI_MCA_rmaps_base_oversubscribe=1
export OMPI_ALLOW_RUN_AS_ROOT=1 OMPI_ALLOW_RUN_AS_ROOT_CONFIRM=1
mpicxx -O2 "$SOURCE/../../../examples/halo_exchange.hip" -o halo

allowed=$(sed -n 's/^Cpus_allowed_list:\s*\([0-9]*\).*/\1/p' /proc/self/status)
taskset -c "$allowed" mpirun -n 1 ./halo >one 2>log
grep -F 'heat 1000.000, centred on row 45.000' one
grep -F 'rank 0 has 1 processors' log

mpirun -n 2 ./halo >two
cmp one two

HIPPARCOS_DEVICE=cpu,opencl:pocl HIPPARCOS_DEVICE_PER_RANK=1 mpirun -n 2 ./halo >mixed 2>log
cmp one mixed
test "$(sed -n 's/^rank . has .* processors of //p' log | sort -u | wc -l)" = 2

hipparcos check -- mpirun -n 2 ./halo 2>log
grep -F 'no findings; 1 kernel checked' log
