// NVVM and nvJitLink refuse null, and a stale or foreign handle.
#include <nvJitLink.h>
#include <nvvm.h>
#include <stdio.h>
#include <stdlib.h>

#define HOLDS(...)                                                             \
  if (!(__VA_ARGS__))                                                          \
  printf("line %d is false\n", __LINE__), exit(1)
#define FAILS(...) HOLDS((__VA_ARGS__) != 0)

size_t bytes;
char text[256];

void try_bad_program(nvvmProgram program) {
  FAILS(nvvmAddModuleToProgram(program, text, 1, "a"));
  FAILS(nvvmLazyAddModuleToProgram(program, text, 1, "a"));
  FAILS(nvvmVerifyProgram(program, 0, NULL));
  FAILS(nvvmCompileProgram(program, 0, NULL));
  FAILS(nvvmGetCompiledResultSize(program, &bytes));
  FAILS(nvvmGetCompiledResult(program, text));
  FAILS(nvvmGetProgramLogSize(program, &bytes));
  FAILS(nvvmGetProgramLog(program, text));
  FAILS(nvvmDestroyProgram(&program));
}

void try_nvvm(void) {
  nvvmProgram program, stale;
  HOLDS(nvvmGetErrorString((nvvmResult)12345) != NULL);
  FAILS(nvvmVersion(NULL, NULL));
  FAILS(nvvmIRVersion(NULL, NULL, NULL, NULL));
  FAILS(nvvmCreateProgram(NULL));
  FAILS(nvvmDestroyProgram(NULL));
  HOLDS(nvvmCreateProgram(&program) == NVVM_SUCCESS);
  FAILS(nvvmAddModuleToProgram(program, NULL, 1, "a"));
  FAILS(nvvmCompileProgram(program, 1, NULL));
  FAILS(nvvmGetProgramLogSize(program, NULL));
  FAILS(nvvmGetProgramLog(program, NULL));
  stale = program;
  HOLDS(nvvmDestroyProgram(&program) == NVVM_SUCCESS);
  try_bad_program(stale);
  try_bad_program(NULL);
  try_bad_program((nvvmProgram)text);
}

void try_bad_link(nvJitLinkHandle link) {
  FAILS(nvJitLinkAddData(link, NVJITLINK_INPUT_PTX, text, 1, "a"));
  FAILS(nvJitLinkAddFile(link, NVJITLINK_INPUT_PTX, "module"));
  FAILS(nvJitLinkComplete(link));
  FAILS(nvJitLinkGetLinkedCubinSize(link, &bytes));
  FAILS(nvJitLinkGetLinkedCubin(link, text));
  FAILS(nvJitLinkGetLinkedPtxSize(link, &bytes));
  FAILS(nvJitLinkGetLinkedPtx(link, text));
  FAILS(nvJitLinkGetErrorLogSize(link, &bytes));
  FAILS(nvJitLinkGetErrorLog(link, text));
  FAILS(nvJitLinkGetInfoLogSize(link, &bytes));
  FAILS(nvJitLinkGetInfoLog(link, text));
  FAILS(nvJitLinkDestroy(&link));
}

void try_links(void) {
  nvJitLinkHandle link, stale;
  const char *option = "-arch=sm_80";
  FAILS(nvJitLinkVersion(NULL, NULL));
  FAILS(nvJitLinkCreate(NULL, 1, &option));
  FAILS(nvJitLinkCreate(&link, 1, NULL));
  FAILS(nvJitLinkDestroy(NULL));
  HOLDS(nvJitLinkCreate(&link, 1, &option) == NVJITLINK_SUCCESS);
  FAILS(nvJitLinkAddData(link, NVJITLINK_INPUT_PTX, NULL, 1, "a"));
  FAILS(nvJitLinkAddFile(link, NVJITLINK_INPUT_PTX, NULL));
  FAILS(nvJitLinkGetErrorLogSize(link, NULL));
  stale = link;
  HOLDS(nvJitLinkDestroy(&link) == NVJITLINK_SUCCESS);
  try_bad_link(stale);
  try_bad_link(NULL);
  try_bad_link((nvJitLinkHandle)text);
}

int main(void) {
  try_nvvm();
  try_links();
}
