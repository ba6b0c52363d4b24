// Compiling HIP source at run time.
#pragma once

#include <hipparcos/api/common.h>
#include <hipparcos/api/hiprtc_constants.h>
#include <hipparcos/api/hiprtc_errors.h>

typedef struct _hiprtcProgram *hiprtcProgram;
typedef struct ihiprtcLinkState *hiprtcLinkState;

#include <hipparcos/api/hiprtc_calls.h>
