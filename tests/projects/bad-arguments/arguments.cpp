#include "arguments.h"
#include "headers.h"
#include <algorithm>
#include <cstring>
#include <fstream>
#include <iterator>
#include <sstream>

void *kernel_address();
void *variable_address();

namespace {

constexpr size_t kSide = 16, kRegionBytes = 4096;

// The state of the one `Arguments` that exists.
std::string call;
std::vector<std::pair<const HandleType *, void *>> owned;
char *memory;
size_t regions;
hipGraph_t graph;
hipGraphNode_t node;
hipModule_t module;

bool is_one_of(const std::string &word, const std::string &words) {
  return contains(' ' + words + ' ', ' ' + word + ' ');
}

const HandleType *find_handle_type(const std::string &name);

template <class Handle> Handle make(const std::string &name) {
  const HandleType *type = find_handle_type(name);
  void *const handle = type->create();
  owned.emplace_back(type, handle);
  return (Handle)handle;
}

// Managed memory serves both sides, and the runtime knows where it ends.
template <class T = char> T *region(T content = {}) {
  char *start = memory + kRegionBytes * regions++;
  std::memset(start, contains(call, "blas") ? 0x3c : 0, kRegionBytes);
  if (sizeof(T) > 1)
    std::memcpy(start, &content, sizeof content);
  return (T *)start;
}

void do_nothing(void *) {}

const hipChannelFormatDesc kChannels = {8, 0, 0, 0,
                                        hipChannelFormatKindUnsigned};
const hipMemLocation kDevice = {hipMemLocationTypeDevice, 0};
const hipMemPoolProps kPool = {hipMemAllocationTypePinned, hipMemHandleTypeNone,
                               kDevice};
const hipMemAllocationProp kStorage = {
    hipMemAllocationTypePinned, hipMemHandleTypePosixFileDescriptor, kDevice};

template <class Parameters> Parameters *kernel_node() {
  Parameters *parameters = region<Parameters>();
  parameters->func = kernel_address();
  parameters->gridDim = parameters->blockDim = dim3(1, 1, 1);
  parameters->kernelParams = region<void *>(region());
  return parameters;
}

template <class Parameters> Parameters *fill_node() {
  Parameters *parameters = region<Parameters>();
  parameters->dst = region();
  parameters->elementSize = parameters->width = parameters->height = 1;
  return parameters;
}

hipMemcpy3DParms *copy_node() {
  hipMemcpy3DParms *parameters = region<hipMemcpy3DParms>();
  parameters->srcPtr = {region(), kSide, kSide, 1};
  parameters->dstPtr = {region(), kSide, kSide, 1};
  parameters->extent = {kSide, 1, 1}, parameters->kind = hipMemcpyDefault;
  return parameters;
}

template <class Copy> Copy *driver_copy() {
  Copy *copy = region<Copy>();
  copy->srcMemoryType = copy->dstMemoryType =
      decltype(copy->srcMemoryType)(hipMemoryTypeHost);
  copy->srcHost = region(), copy->dstHost = region();
  return copy;
}

// Both spellings of a resource start alike.
hipResourceDesc *resource() {
  hipResourceDesc *resource = region<hipResourceDesc>();
  resource->res.array.array = make<hipArray_t>("array");
  return resource;
}

hipHostNodeParams *host_node() {
  return region<hipHostNodeParams>({do_nothing});
}

// The graph that a call's handles share has one node, of the kind that the call is about.
void make_shared_graph() {
  if (graph)
    return;
  hipGraphCreate(&graph, 0);
  if (contains(call, "KernelNode") || contains(call, "Enabled"))
    hipGraphAddKernelNode(&node, graph, nullptr, 0,
                          kernel_node<hipKernelNodeParams>());
  else if (contains(call, "MemcpyNode"))
    hipGraphAddMemcpyNode(&node, graph, nullptr, 0, copy_node());
  else if (contains(call, "MemsetNode"))
    hipGraphAddMemsetNode(&node, graph, nullptr, 0,
                          fill_node<hipMemsetParams>());
  else if (contains(call, "HostNode"))
    hipGraphAddHostNode(&node, graph, nullptr, 0, host_node());
  else if (contains(call, "RecordNode"))
    hipGraphAddEventRecordNode(&node, graph, nullptr, 0,
                               make<hipEvent_t>("event"));
  else if (contains(call, "WaitNode"))
    hipGraphAddEventWaitNode(&node, graph, nullptr, 0,
                             make<hipEvent_t>("event"));
  else if (contains(call, "ChildGraph"))
    hipGraphAddChildGraphNode(&node, graph, nullptr, 0,
                              make<hipGraph_t>("graph"));
  else
    hipGraphAddEmptyNode(&node, graph, nullptr, 0);
}

// A type whose `create` has its handle in `made`, and whose `destroy` too.
#define HANDLE(names, first, second, Type, creation, destruction)              \
  {names,                                                                      \
   {first, second},                                                            \
   [] {                                                                        \
     Type made = {};                                                           \
     creation;                                                                 \
     return (void *)made;                                                      \
   },                                                                          \
   [](void *handle) {                                                          \
     Type made = (Type)handle;                                                 \
     (void)made, destruction;                                                  \
   }}

constexpr int kValue = hipErrorInvalidValue, kHandle = hipErrorInvalidHandle,
              kDestroyed = hipErrorContextIsDestroyed;

const HandleType kHandleTypes[] = {
    HANDLE("stream", kDestroyed, kHandle, hipStream_t, hipStreamCreate(&made),
           hipStreamDestroy(made)),
    HANDLE("event", kHandle, kValue, hipEvent_t,
           (hipEventCreate(&made), hipEventRecord(made, nullptr),
            hipEventSynchronize(made)),
           hipEventDestroy(made)),
    HANDLE("graph", kValue, kValue, hipGraph_t, hipGraphCreate(&made, 0),
           hipGraphDestroy(made)),
    HANDLE("graphnode", kValue, kValue, hipGraphNode_t,
           (make_shared_graph(), made = node), hipGraphDestroyNode(made)),
    HANDLE("graphexec", kValue, kValue, hipGraphExec_t,
           (make_shared_graph(), hipGraphInstantiateWithFlags(&made, graph, 0)),
           hipGraphExecDestroy(made)),
    HANDLE("userobject", kValue, kValue, hipUserObject_t,
           hipUserObjectCreate(&made, nullptr, do_nothing, 1, 1),
           hipUserObjectRelease(made, 1)),
    HANDLE("mempool memorypool", kValue, kValue, hipMemPool_t,
           hipMemPoolCreate(&made, &kPool), hipMemPoolDestroy(made)),
    HANDLE("memgenericallocationhandle", kValue, kValue,
           hipMemGenericAllocationHandle_t,
           hipMemCreate(&made, 2 << 20, &kStorage, 0), hipMemRelease(made)),
    HANDLE("module", kHandle, kHandle, hipModule_t,
           hipModuleLoad(&made, "module"), hipModuleUnload(made)),
    HANDLE("library", kHandle, kHandle, CUlibrary,
           cuLibraryLoadFromFile(&made, "module", 0, 0, 0, 0, 0, 0),
           cuLibraryUnload(made)),
    HANDLE("function kernel", kHandle, hipErrorInvalidDeviceFunction,
           hipFunction_t,
           (hipModuleLoad(&module, "module"),
            hipModuleGetFunction(&made, module, "named")),
           hipModuleUnload(module)),
    HANDLE("ctx context", hipErrorInvalidContext, kValue, hipCtx_t,
           hipCtxCreate(&made, 0, 0), hipCtxDestroy(made)),
    HANDLE("array", kHandle, kDestroyed, hipArray_t,
           hipMallocArray(&made, &kChannels, kSide, kSide, 0),
           hipFreeArray(made)),
    HANDLE("mipmappedarray", kHandle, kDestroyed, hipMipmappedArray_t,
           hipMallocMipmappedArray(&made, &kChannels, {kSide, kSide, 0}, 1, 0),
           hipFreeMipmappedArray(made)),
    HANDLE("textureobject texobject", kValue, kValue, hipTextureObject_t,
           hipCreateTextureObject(&made, resource(), region<hipTextureDesc>(),
                                  region<hipResourceViewDesc>()),
           hipDestroyTextureObject(made)),
    HANDLE("surfaceobject surfobject", kValue, kValue, hipSurfaceObject_t,
           hipCreateSurfaceObject(&made, resource()),
           hipDestroySurfaceObject(made)),
    HANDLE("rtcprogram", HIPRTC_ERROR_INVALID_PROGRAM,
           HIPRTC_ERROR_INVALID_PROGRAM, hiprtcProgram,
           hiprtcCreateProgram(&made, "", nullptr, 0, nullptr, nullptr),
           hiprtcDestroyProgram(&made)),
    HANDLE("rtclinkstate linkstate", HIPRTC_ERROR_INVALID_INPUT, kHandle,
           hiprtcLinkState, hiprtcLinkCreate(0, nullptr, nullptr, &made),
           hiprtcLinkDestroy(made)),
    HANDLE("randgenerator", CURAND_STATUS_NOT_INITIALIZED,
           CURAND_STATUS_NOT_INITIALIZED, curandGenerator_t,
           curandCreateGenerator(&made, CURAND_RNG_PSEUDO_PHILOX4_32_10),
           curandDestroyGenerator(made)),
    HANDLE("blashandle", CUBLAS_STATUS_NOT_INITIALIZED,
           HIPBLAS_STATUS_NOT_INITIALIZED, cublasHandle_t, cublasCreate(&made),
           cublasDestroy(made)),
};

const HandleType *find_handle_type(const std::string &name) {
  for (const HandleType &type : kHandleTypes)
    if (is_one_of(name, type.names))
      return &type;
  return nullptr;
}

const void *text(const std::string &name) {
  if (name == "path")
    return contains(call, "Dot") ? "drawing" : "module";
  if (contains(call, "PCI"))
    return "0:0:0";
  return contains(call, "LibraryGetManaged") || contains(call, "GetGlobal")
             ? "variable"
             : "named";
}

const void *pointer(const Parameter &parameter) {
  static std::ifstream file("module");
  static const std::string image(std::istreambuf_iterator<char>(file), {});
  const std::string &type = parameter.type, &name = parameter.name;
  const bool is_hip = call[0] == 'h';
  if (name == "kernel")
    return kernel_address();
  if (name == "symbol")
    return variable_address();
  if (name == "image" && contains(call, "Load"))
    return image.data();
  if (name == "arguments")
    return region<void *>(region());
  if (is_one_of(name, "extra sharedBytesFor"))
    return nullptr;
  if (is_one_of(type, "hostfn streamcallback"))
    return (void *)do_nothing;
  if (type == "char" && is_one_of(name, "path name source expression"))
    return std::strcpy(region(), (const char *)text(name));
  if (type == "channelformatdesc")
    return region(kChannels);
  if (type == "mempoolprops")
    return region(kPool);
  if (type == "memallocationprop")
    return region(kStorage);
  if (is_one_of(type, "memlocation memaccessdesc"))
    return region<hipMemAccessDesc>({kDevice, hipMemAccessFlagsProtReadWrite});
  if (type == "_array_descriptor")
    return region<HIP_ARRAY_DESCRIPTOR>(
        {{kSide}, kSide, HIP_AD_FORMAT_FLOAT, 1});
  if (type == "_array3d_descriptor")
    return region<HIP_ARRAY3D_DESCRIPTOR>(
        {kSide, kSide, 0, HIP_AD_FORMAT_FLOAT, 1});
  if (is_one_of(type, "resourcedesc _resource_desc"))
    return resource();
  if (is_one_of(type, "kernelnodeparams _kernel_node_params"))
    return is_hip ? (void *)kernel_node<hipKernelNodeParams>()
                  : kernel_node<cudaKernelNodeParams>();
  if (is_one_of(type, "memsetparams _memset_node_params"))
    return is_hip && type[0] != '_' ? (void *)fill_node<hipMemsetParams>()
                                    : fill_node<cudaMemsetParams>();
  if (is_one_of(type, "hostnodeparams _host_node_params"))
    return host_node();
  if (type == "memcpy3dparms")
    return copy_node();
  if (type == "_memcpy2d")
    return driver_copy<hip_Memcpy2D>();
  if (type == "_memcpy3d")
    return is_hip ? (void *)driver_copy<HIP_MEMCPY3D>()
                  : driver_copy<CUDA_MEMCPY3D>();
  if (type == "graphnodeparams")
    return region<int>(hipGraphNodeTypeEmpty);
  return region();
}

uint64_t number(const Parameter &parameter) {
  const std::string &type = parameter.type, &name = parameter.name;
  const bool is_hip = call[0] == 'h';
  if (type == "blasoperation")
    return is_hip ? int(HIPBLAS_OP_N) : CUBLAS_OP_N;
  if (type == "blassidemode")
    return is_hip ? int(HIPBLAS_SIDE_LEFT) : CUBLAS_SIDE_LEFT;
  if (type == "blasfillmode")
    return is_hip ? int(HIPBLAS_FILL_MODE_LOWER) : CUBLAS_FILL_MODE_LOWER;
  if (type == "blasdiagtype")
    return is_hip ? int(HIPBLAS_DIAG_UNIT) : CUBLAS_DIAG_UNIT;
  if (type == "blascomputetype")
    return is_hip ? int(HIPBLAS_COMPUTE_32F) : CUBLAS_COMPUTE_32F;
  if (contains(call, "blas"))
    return is_one_of(type, "int int64 long") ? 2 : 0;
  if (type == "randrngtype")
    return CURAND_RNG_PSEUDO_PHILOX4_32_10;
  if (type == "randordering")
    return CURAND_ORDERING_PSEUDO_DEFAULT;
  if (type == "memcpykind")
    return hipMemcpyDefault;
  if (is_one_of(name, "offset x y toX toY sharedBytes index alignment") ||
      (name == "count" &&
       (contains(call, "Graph") || contains(call, "Capture")) &&
       !contains(call, "UserObject")))
    return 0;
  if (name == "valueBytes" || name == "elementBytes")
    return 4;
  if (type == "size" || name == "length")
    return kSide;
  if (name == "flags")
    return contains(call, "Managed") || contains(call, "UserObjectCreate");
  if (name == "count")
    return !contains(call, "rtc") && !contains(call, "Link") &&
           !contains(call, "Load") && !contains(call, "CtxCreate");
  return is_one_of(name,
                   "attribute advice references levels blocks threads threadsX "
                   "threadsY threadsZ gridX gridY gridZ blockX blockY blockZ");
}

Value value(const Parameter &parameter) {
  if (parameter.handle && parameter.type == "graph" &&
      parameter.name == "graph")
    return make_shared_graph(), Value{uint64_t(graph)};
  if (parameter.handle)
    return {make<uint64_t>(parameter.type)};
  if (parameter.is_pointer)
    return {uint64_t(pointer(parameter))};
  if (parameter.type == "dim3")
    return {1 + (1ull << 32), 1};
  if (parameter.type == "extent")
    return {kSide, 2, 2};
  if (parameter.type == "pitchedptr")
    return {uint64_t(region()), kSide, kSide, kSide};
  if (parameter.type == "memlocation")
    return {hipMemLocationTypeDevice};
  return {number(parameter)};
}

} // namespace

Parameter::Parameter(const std::string &declaration) {
  std::vector<std::string> words;
  std::string spaced = declaration;
  std::replace_if(
      spaced.begin(), spaced.end(),
      [](char letter) { return std::strchr("*[]", letter); }, ' ');
  std::istringstream stream(spaced);
  for (std::string word; stream >> word;)
    if (word != "const")
      words.push_back(word);
  name = words.back().substr(words.back()[0] == '_');
  for (const char letter : words[0])
    type += std::tolower(letter);
  for (const char *prefix : {"hip", "cuda", "cu", "nv"})
    if (type.rfind(prefix, 0) == 0)
      type.erase(0, std::strlen(prefix));
  for (const std::string suffix : {"_t", "_const"})
    if (type.size() > suffix.size() &&
        type.rfind(suffix) == type.size() - suffix.size())
      type.resize(type.size() - suffix.size());
  is_pointer =
      declaration.find_first_of("*[") != declaration.npos ||
      is_one_of(type, "deviceptr hostfn streamcallback occupancyb2dsize");
  handle = is_pointer ? nullptr : find_handle_type(type);
}

Arguments::Arguments(const std::string &name,
                     const std::vector<Parameter> &parameters) {
  call = name, regions = 0, graph = nullptr;
  hipMallocManaged((void **)&memory, 32 * kRegionBytes, hipMemAttachGlobal);
  for (const Parameter &parameter : parameters)
    values.push_back(value(parameter));
}

Arguments::~Arguments() {
  for (; !owned.empty(); owned.pop_back())
    owned.back().first->destroy(owned.back().second);
  hipGraphDestroy(graph);
  hipFree(memory);
}
