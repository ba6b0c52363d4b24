# The CUDA tests of the host API also pass in HIP's spelling.
# devices: cpu

for name in devices graphs memory registered_and_mapped_host_memory \
  stream_event_callback_order; do
  sed -E -f "$SOURCE/rename.sed" "$SOURCE/../../programs/api/$name.cu" >$name.hip
  hipcc -O0 -I"$SOURCE/../../programs" $name.hip -o $name
  ./$name | grep -x ok
done
