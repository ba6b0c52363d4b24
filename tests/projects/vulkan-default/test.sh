# With nothing set, a GPU that only Vulkan offers is the program's device.
# devices: radv
unset HIPPARCOS_DEVICE
"$RUN" --preload "$STAND_IN" "$PREFIX/bin/hipparcos" devices >log
grep -E '^ *[0-9] +vulkan +.*RADV' log
grep -E '^ *- +cpu' log
