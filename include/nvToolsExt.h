// NVTX: names for moments and ranges, which `hipparcos trace` shows. Its
// timeline has no domains, colours, categories or payloads, so those are left
// out of it.
#pragma once

#include "roctx.h"
#include <stddef.h>
#include <stdlib.h>
#include <string.h>

#define NVTX_VERSION 3
#define NVTX_EVENT_ATTRIB_STRUCT_SIZE ((uint16_t)sizeof(nvtxEventAttributes_t))

typedef uint64_t nvtxRangeId_t;
typedef struct nvtxDomainRegistration_st *nvtxDomainHandle_t;
// Points to a copy of the text, which lasts as long as the process.
typedef struct nvtxStringRegistration_st *nvtxStringHandle_t;

typedef enum nvtxColorType_t {
  NVTX_COLOR_UNKNOWN = 0,
  NVTX_COLOR_ARGB = 1
} nvtxColorType_t;

typedef enum nvtxMessageType_t {
  NVTX_MESSAGE_UNKNOWN = 0,
  NVTX_MESSAGE_TYPE_ASCII = 1,
  NVTX_MESSAGE_TYPE_UNICODE = 2,
  NVTX_MESSAGE_TYPE_REGISTERED = 3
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
  const wchar_t *unicode;
  nvtxStringHandle_t registered;
} nvtxMessageValue_t;

typedef struct nvtxEventAttributes_v2 {
  uint16_t version;
  uint16_t size;
  uint32_t category;
  int32_t colorType;
  uint32_t color;
  int32_t payloadType;
  int32_t reserved0;
  union payload_t {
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

typedef struct {
  char __letters[256];
} __nvtx_room;

// Keeps the start of the text, and of that only ASCII.
static inline const char *__nvtx_narrow(const wchar_t *text,
                                        __nvtx_room *room) {
  size_t length = 0;
  for (; text && text[length] && length + 1 < sizeof *room; ++length)
    room->__letters[length] =
        (unsigned)text[length] < 128 ? (char)text[length] : '?';
  room->__letters[length] = 0;
  return room->__letters;
}

static inline const char *__nvtx_text(const nvtxEventAttributes_t *event,
                                      __nvtx_room *room) {
  switch (event ? event->messageType : NVTX_MESSAGE_UNKNOWN) {
  case NVTX_MESSAGE_TYPE_ASCII:
    return event->message.ascii;
  case NVTX_MESSAGE_TYPE_UNICODE:
    return __nvtx_narrow(event->message.unicode, room);
  case NVTX_MESSAGE_TYPE_REGISTERED:
    return event->message.registered ? (const char *)event->message.registered
                                     : "";
  default:
    return "";
  }
}

// Defines the forms of a call that take a text, a wide one, or an event.
#define __NVTX_FORMS(result, gives, name, call)                                \
  static inline result nvtx##name##A(const char *text) { gives call(text); }   \
  static inline result nvtx##name##W(const wchar_t *text) {                    \
    __nvtx_room room;                                                          \
    gives call(__nvtx_narrow(text, &room));                                    \
  }                                                                            \
  static inline result nvtx##name##Ex(const nvtxEventAttributes_t *event) {    \
    __nvtx_room room;                                                          \
    gives call(__nvtx_text(event, &room));                                     \
  }                                                                            \
  static inline result nvtxDomain##name##Ex(                                   \
      nvtxDomainHandle_t __NVTX_UNUSED, const nvtxEventAttributes_t *event) {  \
    gives nvtx##name##Ex(event);                                               \
  }
#define __NVTX_UNUSED __domain __attribute__((unused))

__NVTX_FORMS(void, , Mark, roctxMarkA)
__NVTX_FORMS(int, return, RangePush, roctxRangePushA)
__NVTX_FORMS(nvtxRangeId_t, return, RangeStart, roctxRangeStartA)

static inline int nvtxRangePop(void) { return roctxRangePop(); }
static inline int nvtxDomainRangePop(nvtxDomainHandle_t __NVTX_UNUSED) {
  return roctxRangePop();
}
static inline void nvtxRangeEnd(nvtxRangeId_t id) { roctxRangeStop(id); }
static inline void nvtxDomainRangeEnd(nvtxDomainHandle_t __NVTX_UNUSED,
                                      nvtxRangeId_t id) {
  roctxRangeStop(id);
}

static inline nvtxStringHandle_t
nvtxDomainRegisterStringA(nvtxDomainHandle_t __NVTX_UNUSED, const char *text) {
  char *const copy = text ? (char *)malloc(strlen(text) + 1) : NULL;
  return (nvtxStringHandle_t)(copy ? strcpy(copy, text) : NULL);
}
static inline nvtxStringHandle_t
nvtxDomainRegisterStringW(nvtxDomainHandle_t domain, const wchar_t *text) {
  __nvtx_room room;
  return nvtxDomainRegisterStringA(domain, __nvtx_narrow(text, &room));
}

// Every domain is the default one.
#define __NVTX_NAMING(form, letter)                                            \
  static inline nvtxDomainHandle_t nvtxDomainCreate##form(                     \
      const letter *name) {                                                    \
    (void)name;                                                                \
    return NULL;                                                               \
  }                                                                            \
  static inline void nvtxNameCategory##form(uint32_t category,                 \
                                            const letter *name) {              \
    (void)category, (void)name;                                                \
  }                                                                            \
  static inline void nvtxDomainNameCategory##form(                             \
      nvtxDomainHandle_t __NVTX_UNUSED, uint32_t category,                     \
      const letter *name) {                                                    \
    nvtxNameCategory##form(category, name);                                    \
  }
__NVTX_NAMING(A, char)
__NVTX_NAMING(W, wchar_t)
static inline void nvtxDomainDestroy(nvtxDomainHandle_t __NVTX_UNUSED) {}

#define __NVTX_NAMING_OF(kind, type)                                           \
  static inline void nvtxName##kind##A(type object, const char *name) {        \
    (void)object, (void)name;                                                  \
  }                                                                            \
  static inline void nvtxName##kind##W(type object, const wchar_t *name) {     \
    (void)object, (void)name;                                                  \
  }
__NVTX_NAMING_OF(OsThread, uint32_t)

#define nvtxMark nvtxMarkA
#define nvtxRangePush nvtxRangePushA
#define nvtxRangeStart nvtxRangeStartA
