# `hipparcos run` offers NVIDIA's sonames and symbol versions, and only there are they found.
cc -Wall -Werror "$SOURCE/open.c" -o open -ldl
hipparcos run -- ./open | grep -x ok
test -z "$(find "$PREFIX/lib" -maxdepth 1 -name 'lib[cn][uv]*.so.*')"

# The command keeps its words and its status, and the printed variables keep their text.
test "$(hipparcos run -- printf '%s|' 'a b' '$x' --print-env)" = 'a b|$x|--print-env|'
hipparcos run -- sh -c 'exit 7' || test $? = 7
odd='/a "b" $(false) `c`'
(
  eval "$(LD_LIBRARY_PATH=$odd hipparcos run --print-env)"
  test "$LD_LIBRARY_PATH" = "$CUDA_HOME/lib64:$odd"
  test "$(hipparcos run -- printenv LD_LIBRARY_PATH)" = "$LD_LIBRARY_PATH"
)

# A program that is built against the folder runs too.
hipparcos run -- sh -c '"$CUDA_PATH/bin/nvcc" "$1/main.cpp" "$1/squares.cu" -L"$CUDA_PATH/lib64" -lcudart -o built && ./built' \
  sh "$SOURCE/../common"
