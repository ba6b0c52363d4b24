# Intel's GPU compiler makes a DWARF line table of a -G kernel's lines.
# devices: ocloc
hipcc -G --genco "$SOURCE/kernel.hip" -o kernel.co
hipparcos inspect kernel.co --spirv modules
spirv-val modules/*.0.spv
ocloc compile -spirv_input -file modules/*.0.spv -device pvc --format zebin \
  -options "-g -ze-opt-disable" -output kernel -output_no_suffix
readelf --debug-dump=decodedline kernel.bin >lines 2>&1
grep -E "^kernel.hip +4 " lines
grep -E "^kernel.hip +6 " lines
