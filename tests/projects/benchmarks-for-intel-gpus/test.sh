# Intel's GPU compiler takes the SPIR-V of every benchmark.
# devices: ocloc
# timeout: 600
for source in "$SOURCE"/../../../bench/programs/*.cu; do
  nvcc -std=c++17 -cubin "$source" -o "$(basename "$source").cubin"
done
"$SOURCE/../../ocloc.sh" ./*.cubin
