// ROCTX: names for moments and ranges, which `hipparcos trace` shows.
#pragma once

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef uint64_t roctx_range_id_t;

void roctxMarkA(const char *message);

// Ranges that nest within a thread. Both give the range's depth, from zero; a
// pop with no range gives a negative number.
int roctxRangePushA(const char *message);
int roctxRangePop(void);

// Ranges that may overlap, and end on another thread.
roctx_range_id_t roctxRangeStartA(const char *message);
void roctxRangeStop(roctx_range_id_t id);

#define roctxMark roctxMarkA
#define roctxRangePush roctxRangePushA
#define roctxRangeStart roctxRangeStartA

#ifdef __cplusplus
}
#endif
