# Numba's CUDA target and cuda-bindings, from their registry, with nothing of NVIDIA's toolkit.
# timeout: 600
python=$TOOLS/python/bin/python

hipparcos run -- "$python" "$SOURCE/numba_kernels.py" >output
grep -x 'thread 2 has 1.500000' output
grep -x ok output
(eval "$(hipparcos run --print-env)" && "$python" "$SOURCE/bindings.py" | grep -x ok)

# The tools see a Python program's kernels.
if hipparcos check --allow-leaks -- hipparcos run -- "$python" "$SOURCE/overrun.py" 2>findings; then false; fi
grep -F overrun findings
