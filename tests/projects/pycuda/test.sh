# PyCUDA builds from its source package against our headers, and compiles its kernels with our nvcc.
# timeout: 900
python=$TOOLS/python/bin/python
packages=$TOOLS/pycuda-2026.1

if [ ! -d "$packages" ]; then
    CFLAGS='-O0 -g0 -w' CXXFLAGS='-O0 -g0 -w' hipparcos run -- \
        "$python" -m pip install --quiet --no-cache-dir --target built pycuda==2026.1 numpy==2.4.6
    mv built "$packages"
fi
PYTHONPATH=$packages PYCUDA_CACHE_DIR=$PWD hipparcos run -- "$python" "$SOURCE/kernels.py" | grep -x ok
