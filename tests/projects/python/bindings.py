"""Compiles a kernel with NVRTC and one with the NVVM library, and runs them."""

import ctypes
from typing import Any

import numpy as np
from cuda.bindings import driver, nvrtc, nvvm

SOURCE = b'extern "C" __global__ void kernel(int *out) { out[threadIdx.x] = 3 * threadIdx.x; }'
IR = b"""target triple = "nvptx64-nvidia-cuda"
declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
declare i32 @__nv_mul24(i32, i32)
define void @_Z5spoil(i32* byval(i32) %copy) noinline {
  store i32 0, i32* %copy
  ret void
}
define void @kernel(i32* %out) {
  %cell = alloca i32
  store i32 3, i32* %cell
  call void @_Z5spoil(i32* byval(i32) %cell)
  %three = load i32, i32* %cell
  %thread = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %value = call i32 @__nv_mul24(i32 %thread, i32 %three)
  %place = getelementptr i32, i32* %out, i32 %thread
  store i32 %value, i32* %place
  ret void
}
!nvvm.annotations = !{!0}
!0 = !{void (i32*)* @kernel, !"kernel", i32 1}
"""


def checked(results: tuple[Any, ...]) -> Any:
    assert results[0] == 0, results[0]
    return results[-1]


def from_source() -> bytes:
    program = checked(nvrtc.nvrtcCreateProgram(SOURCE, b"kernel.cu", 0, [], []))
    checked(nvrtc.nvrtcCompileProgram(program, 0, []))
    code = b" " * int(checked(nvrtc.nvrtcGetPTXSize(program)))
    checked(nvrtc.nvrtcGetPTX(program, code))
    return code


def from_ir(text: bytes, option: str) -> bytes:
    program = nvvm.create_program()
    nvvm.add_module_to_program(program, text, len(text), "kernel.ll")
    nvvm.compile_program(program, 1, [option])
    code = bytearray(nvvm.get_compiled_result_size(program))
    nvvm.get_compiled_result(program, code)
    nvvm.destroy_program(program)
    return bytes(code)


def check(code: bytes) -> None:
    library = checked(driver.cuLibraryLoadData(code, [], [], 0, [], [], 0))
    kernel = checked(driver.cuLibraryGetKernel(library, b"kernel"))
    numbers = np.zeros(40, np.int32)
    memory = checked(driver.cuMemAlloc(numbers.nbytes))
    arguments = ((int(memory),), (ctypes.c_void_p,))
    checked(driver.cuLaunchKernel(kernel, 1, 1, 1, 40, 1, 1, 0, 0, arguments, 0))
    checked(driver.cuMemcpyDtoH(numbers, memory, numbers.nbytes))
    np.testing.assert_array_equal(numbers, 3 * np.arange(40))


checked(driver.cuInit(0))
checked(driver.cuCtxSetCurrent(checked(driver.cuDevicePrimaryCtxRetain(0))))
check(from_source())
check(from_ir(IR, "-arch=compute_80"))
with np.testing.assert_raises_regex(nvvm.nvvmError, "INVALID_OPTION"):
    from_ir(IR, "-unheard-of")
with np.testing.assert_raises_regex(nvvm.nvvmError, "COMPILATION"):
    from_ir(IR.replace(b"alloca", b"hoard"), "-opt=3")
print("ok")
