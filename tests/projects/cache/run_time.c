// Compiles its argument with NVRTC.
#include <nvrtc.h>

int main(int count, char **arguments) {
  const char *text = "#define GIVEN 1", *name = "given.h",
             *option = arguments[2];
  nvrtcProgram program;
  return nvrtcCreateProgram(&program, arguments[1], "a.cu", 1, &text, &name) ||
         nvrtcCompileProgram(program, count - 2, &option);
}
