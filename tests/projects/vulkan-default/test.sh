# With nothing set, a GPU that only Vulkan offers is the program's device.
# devices: radv anv
unset HIPPARCOS_DEVICE
"$RUN" --preload "$STAND_IN" "$PREFIX/bin/hipparcos" devices >log
grep -E '^ *[0-9] +vulkan +.*(RADV|Intel)' log
grep -E '^ *- +cpu' log
