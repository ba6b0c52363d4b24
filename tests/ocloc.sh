#!/bin/sh
# Gives the SPIR-V of programs, objects or libraries to Intel's GPU compiler, which needs no GPU.
# `hipparcos`, `spirv-dis` and `ocloc` must be on the PATH.
set -eu
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT

compile() {
  ocloc compile -spirv_input -file "$module" -device "$1" -out_dir "$work/out" -output kernel \
    -options "-ze-fp32-correctly-rounded-divide-sqrt -ze-opt-greater-than-4GB-buffer-required" \
    >"$work/log" 2>&1 && return
  echo "ocloc refuses $(basename "$module") of $file for $1:"
  cat "$work/log"
  failed=1
}

failed=0
for file; do
  rm -rf "$work/spirv"
  hipparcos inspect "$file" --spirv "$work/spirv" --target intel-gpu >"$work/log" 2>&1 ||
    grep -q "holds no device code" "$work/log" || { cat "$work/log"; exit 1; }
  for module in "$work"/spirv/*.spv; do
    test -e "$module" || continue
    compile pvc
    # Arc has no double precision.
    spirv-dis "$module" | grep -q "OpCapability Float64" || compile dg2-g10
  done
done
exit $failed
