// NVTX: names for moments and ranges, which `hipparcos trace` shows. Its
// timeline has no colours, categories or payloads, so those are left
// out of it.
#pragma once

#include "roctx.h"

#define NVTX_VERSION 3
#define NVTX_EVENT_ATTRIB_STRUCT_SIZE ((uint16_t)sizeof(nvtxEventAttributes_t))

typedef uint64_t nvtxRangeId_t;

typedef enum nvtxColorType_t {
  NVTX_COLOR_UNKNOWN = 0,
  NVTX_COLOR_ARGB = 1
} nvtxColorType_t;

typedef enum nvtxMessageType_t {
  NVTX_MESSAGE_UNKNOWN = 0,
  NVTX_MESSAGE_TYPE_ASCII = 1
} nvtxMessageType_t;

typedef enum nvtxPayloadType_t {
  NVTX_PAYLOAD_UNKNOWN = 0,
  NVTX_PAYLOAD_TYPE_UNSIGNED_INT64 = 1,
  NVTX_PAYLOAD_TYPE_INT64 = 2,
  NVTX_PAYLOAD_TYPE_DOUBLE = 3,
  NVTX_PAYLOAD_TYPE_UNSIGNED_INT32 = 4,
  NVTX_PAYLOAD_TYPE_INT32 = 5,
  NVTX_PAYLOAD_TYPE_FLOAT = 6
} nvtxPayloadType_t;

typedef union nvtxMessageValue_t {
  const char *ascii;
} nvtxMessageValue_t;

typedef struct nvtxEventAttributes_v2 {
  uint16_t version;
  uint16_t size;
  uint32_t category;
  int32_t colorType;
  uint32_t color;
  int32_t payloadType;
  int32_t reserved0;
  union {
    uint64_t ullValue;
    int64_t llValue;
    double dValue;
    uint32_t uiValue;
    int32_t iValue;
    float fValue;
  } payload;
  int32_t messageType;
  nvtxMessageValue_t message;
} nvtxEventAttributes_t;

static inline const char *__nvtx_text(const nvtxEventAttributes_t *event) {
  const int named = event && event->messageType == NVTX_MESSAGE_TYPE_ASCII;
  return named ? event->message.ascii : "";
}

static inline void nvtxMarkA(const char *text) { roctxMarkA(text); }

static inline void nvtxMarkEx(const nvtxEventAttributes_t *event) {
  roctxMarkA(__nvtx_text(event));
}

static inline int nvtxRangePushA(const char *text) {
  return roctxRangePushA(text);
}

static inline int nvtxRangePushEx(const nvtxEventAttributes_t *event) {
  return roctxRangePushA(__nvtx_text(event));
}

static inline int nvtxRangePop(void) { return roctxRangePop(); }

static inline nvtxRangeId_t nvtxRangeStartA(const char *text) {
  return roctxRangeStartA(text);
}

static inline nvtxRangeId_t
nvtxRangeStartEx(const nvtxEventAttributes_t *event) {
  return roctxRangeStartA(__nvtx_text(event));
}

static inline void nvtxRangeEnd(nvtxRangeId_t id) { roctxRangeStop(id); }

#define nvtxMark nvtxMarkA
#define nvtxRangePush nvtxRangePushA
#define nvtxRangeStart nvtxRangeStartA
