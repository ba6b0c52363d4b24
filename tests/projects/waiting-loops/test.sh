# A kernel asks for progress unless it is proved not to wait for another thread, with and without -G.
for mode in -O3 -G; do
  nvcc $mode -cubin --keep "$SOURCE/loops.cu"
  "$PREFIX/lib/hipparcos/compiler" pass $mode all loops.0.device.bc >portable
  sed -n 's/^; Kernel { name: "\([a-z]*\)_\([a-z_]*\)".*progress: \([a-z]*\).*/\1 \3 \2/p' portable >verdicts
  cat verdicts
  test "$(grep -c -e '^waits true' -e '^runs false' verdicts)" = "$(grep -c '^KERNEL' "$SOURCE/loops.cu")"
done
