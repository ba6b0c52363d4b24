// The device language that cuda_runtime.h and hip/hip_runtime.h both give.
#pragma once
#pragma GCC system_header

#include "prelude.h"

// Programs count on the vendors' headers to include these.
#ifndef __HIPPARCOS_RTC__
#include <limits.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#ifdef __HIPPARCOS_DEVICE_LANGUAGE
#include <assert.h>
#include <cstring>
#include <ctype.h>
#include <limits>
#include <new>
#include <stdio.h>
#include <time.h>
#include <utility>
#endif
#endif

#ifdef __HIPPARCOS_DEVICE_LANGUAGE
#ifndef __CLANG_CUDA_WRAPPERS_NEW
#include "allocation.h"
#endif
#include "atomics.h"
#include "indices.h"
#include "integers.h"
#include "memory.h"
#include "surfaces.h"
#include "synchronisation.h"
#include "textures.h"
#include "warp.h"
#ifndef __HIP__
#include "cluster.h"
#include "ordered_atomics.h"
#include "packed_integers.h"
#endif
#endif
