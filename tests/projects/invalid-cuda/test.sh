# What nvcc refuses stays an error, at its line, however lenient the reading is otherwise.
refused() {
  printf '// The first line.\n%s\n' "$2" >wrong.cu
  if nvcc -fsyntax-only wrong.cu 2>message; then exit 1; fi
  grep "^wrong.cu:2:[0-9]*: .*error: .*$1" message
}

refused 'host code cannot call the __device__ function' '__device__ int f(); int main() { return f(); }'
refused 'host code cannot call' '__device__ int f(); int x = f();'
refused 'host code cannot call' 'int main() { int x; atomicAdd(&x, 1); }'
refused 'host code cannot call' '__device__ int f(); __host__ __device__ int g() { return f(); }'
refused 'device code cannot call the host function' 'int f(); __global__ void k() { f(); }'
refused 'device code cannot call' 'struct A { ~A(); }; __device__ void f() { A a; } __global__ void k() { f(); }'
refused 'cannot use the host variable' 'int x; __global__ void k(int *p) { *p = x; }'
refused 'by reference' 'template <class F> __global__ void k(F f) { f(); } void h(int x) { k<<<1, 1>>>([&] __device__ { return x; }); }'
refused throw 'inline __device__ void f() { throw 1; } __global__ void k() { f(); }'
refused nothing 'using ::nothing;'
refused nothing 'template <class T> __device__ void f() { nothing(); }'
refused nothing 'struct A {}; template <class T> __device__ void f(A a) { a.nothing; } template __device__ void f<int>(A);'
refused nothing 'template <class T> void f() { nothing(); }'
refused nothing '__device__ void f() { nothing(); }'
refused incomplete 'struct A; template <class T> __global__ void k(A *a) { a->x = 1; } void h() { k<int><<<1, 1>>>(0); }'
refused incomplete 'struct A; template <class T> __device__ void f(A *a) { a->x; { }'
refused 'overload after' 'struct A; int g(long); template <class T> int f(A *a) { return a->x + g(0); } struct A { int x; }; int g(int); int h() { return f<int>(0); }'
refused redefinition '__host__ __device__ int f() { return 1; } int f() { return 2; }'
refused __shared__ 'struct A { int x; }; __global__ void k() { __shared__ A a = {1}; }'

# A file is read once by each side, whatever its encoding, line ends and folder.
mkdir 'a;b'
{ printf '// f\374r\r'; tr '\n' '\r' <"$SOURCE/../../programs/dialect/loose_syntax.cu"; } >'a;b/loose.cu'
nvcc -v -w --no-spirv -I "$SOURCE/../../programs" 'a;b/loose.cu' -o loose 2>commands
test "$(grep -c -- '--cuda-.*-only' commands)" = 2
test "$(./loose)" = ok

# The host's warnings still hold for host code.
echo 'int main() { int unused; }' >unused.cu
if nvcc -Xcompiler -Wall,-Werror -c unused.cu 2>message; then exit 1; fi
grep 'unused variable' message
