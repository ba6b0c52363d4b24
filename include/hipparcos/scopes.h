// The scopes of atomics and fences.
//
// clang's NVPTX front end drops the scope of its built-ins. So each atomic and
// fence stands directly in a function template that takes one of these tags,
// and the lowering reads the scope from that function's mangled name.
#pragma once
#pragma GCC system_header

struct __hipparcos_block_scope;
struct __hipparcos_device_scope;
struct __hipparcos_system_scope;
