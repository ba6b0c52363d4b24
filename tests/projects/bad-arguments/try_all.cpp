// Calls everything with valid arguments, and then with one bad one at a time.
#include "arguments.h"
#include "headers.h"
#include <cstdio>
#include <cstring>
#include <regex.h>
#include <sstream>
#include <sys/wait.h>
#include <unistd.h>

template <class Result, class... Parameters, size_t... Indices>
int invoke_with(Result (*function)(Parameters...), Value *values,
                std::index_sequence<Indices...>) {
  if constexpr (std::is_enum_v<Result>)
    return function(*(Parameters *)(values + Indices)...);
  else
    return function(*(Parameters *)(values + Indices)...), 0;
}

struct Entry {
  const char *result, *name, *parameters;
  int (*invoke)(void (*)(), Value *);
  void (*function)();
};

template <class Result, class... Parameters>
Entry entry(const char *result, const char *name, const char *parameters,
            Result (*function)(Parameters...)) {
  const auto invoke = [](void (*function)(), Value *values) {
    return invoke_with((Result (*)(Parameters...))function, values,
                       std::index_sequence_for<Parameters...>());
  };
  return {result, name, parameters, invoke, (void (*)())function};
}

const Entry kEntries[] = {
#include "calls.inc"
};

regex_t pattern(const char *text) {
  regex_t compiled;
  regcomp(&compiled, text, REG_EXTENDED | REG_NOSUB);
  return compiled;
}

// As "call parameter": the pointers and handles that the vendors let be null.
const regex_t kMayBeNull = pattern(
    // Lists that are empty, and what the program only passes to itself.
    " (after|edges|options|values|headers|headerNames|affinities|"
    "libraryOptions|libraryValues)$|Dependencies(_v2)? "
    "(from|to)$|"
    "(HostFunc|Callback|UserObjectCreate) data$|"
    // Outputs that need not be asked for.
    "ArrayGetInfo (channels|extent|flags)$|MemGetInfo|AddressRange\\w* "
    "(base|bytes)$|"
    "GetGlobal\\w* (pointer|bytes)$|ParamInfo bytes$|PriorityRange| nodes$|"
    "CaptureInfo\\w* (id|graph|count)$|Instantiate "
    "(failed|log)$|(ProcAddress|EntryPoint)\\w* status$|"
    " (green|starts)$|BatchAsync failed$|"
    // Inputs that have a default.
    " (extra|sharedBytesFor|workspace)$|LaunchKernel "
    "(start|stop)$|(Tex\\w*Create|CreateTextureObject) "
    "view$|(Program|AddData\\w*) name$|"
    "(ApiVersion|CtxGetId|Current\\w*|Mem(set|cpy)Node(SetParams)?) "
    "context$|(PtrGetInfo|PointerGetAttributes) pointer$|"
    // Freeing nothing.
    "Free\\w* pointer$|cudaFree\\w*Array|(Destroy\\w+Object|ObjectDestroy) "
    "handle$");
// The sizes that are a bound, a question, or checked later.
const regex_t kMayBeHuge =
    pattern(" (keep|logBytes)$|Workspace\\w* bytes$|LayoutCreate "
            "pitch$|(Occupancy\\w+|ConfigureCall) "
            "sharedBytes$");

int failures, attempts, valid_calls;

class Trial {
  const Entry &call;
  const std::string name = call.name;
  std::vector<Parameter> parameters;
  // BLAS has tests of its own, and compiling all of its kernels takes long.
  const bool is_blas = contains(name, "blas");
  const bool has_status = std::strchr("hcCn", call.result[0]) &&
                          !std::strchr(call.result, '*') &&
                          !contains(name, "LastError") &&
                          !contains(name, "Legacy") && name != "cublasGetError";
  // What it returns for the arguments that are made up.
  int baseline = 0;

  int attempt(size_t index, const std::function<uint64_t()> &bad) {
    Arguments arguments(name, parameters);
    if (bad)
      arguments.values[index] = {bad(), arguments.values[index].words[1],
                                 arguments.values[index].words[2]};
    const int status = call.invoke(call.function, arguments.values.data());
    // A panic that is caught gives the unknown error.
    if (has_status &&
        (status == hipErrorUnknown ||
         (contains(name, "rtc") && status == HIPRTC_ERROR_INTERNAL_ERROR)))
      report(index, "any value", status);
    ++attempts;
    return status;
  }

  std::string title(size_t index) const {
    return name + ' ' +
           (index < parameters.size() ? parameters[index].name : "");
  }

  void report(size_t index, const char *what, int status) const {
    std::printf("%s: %s gives %d\n", title(index).c_str(), what, status);
    ++failures;
  }

  void must_refuse(size_t index, const char *what, uint64_t bad,
                   const regex_t &exceptions) {
    if (attempt(index, [=] { return bad; }) == 0 && has_status &&
        regexec(&exceptions, title(index).c_str(), 0, nullptr, 0) != 0)
      report(index, what, 0);
  }

  void must_refuse_handle(size_t index, const char *what,
                          const std::function<uint64_t()> &bad) {
    const int status = attempt(index, bad),
              *codes = parameters[index].handle->codes;
    const int not_built = contains(name, "hipblas")
                              ? int(HIPBLAS_STATUS_NOT_SUPPORTED)
                              : int(CUBLAS_STATUS_NOT_SUPPORTED);
    // The libraries have codes of their own for a stream.
    const bool is_known = status == codes[0] || status == codes[1] ||
                          contains(name, "SetStream") ||
                          (is_blas && (parameters[index].type == "stream" ||
                                       status == not_built));
    if (has_status && (status == 0 || (baseline == 0 && !is_known)))
      report(index, what, status);
  }

  void try_handle(size_t index) {
    const HandleType &type = *parameters[index].handle;
    // An executable still knows the nodes that it was made from.
    if (!(contains(name, "GraphExec") && parameters[index].name == "node"))
      must_refuse_handle(index, "a stale handle", [&] {
        void *const handle = type.create();
        return type.destroy(handle), uint64_t(handle);
      });
    must_refuse_handle(index, "an address", [&] { return uint64_t(&type); });
    must_refuse_handle(index, "another kind of handle", [&] {
      hipMemPool_t pool;
      hipCtx_t context;
      hipDeviceGetDefaultMemPool(&pool, 0),
          hipDevicePrimaryCtxRetain(&context, 0);
      return contains(type.names, "pool") ? uint64_t(context) : uint64_t(pool);
    });
    if (parameters[index].type != "stream")
      must_refuse(index, "null", 0, kMayBeNull);
  }

  void try_parameter(size_t index) {
    const Parameter &parameter = parameters[index];
    // These may be null, and the lists beside them hold no real pointers.
    if (parameter.name == "pivots" || parameter.name == "singular")
      return;
    if (parameter.handle)
      try_handle(index);
    else if (parameter.is_pointer)
      must_refuse(index, "null", 0, kMayBeNull);
    else if (parameter.type == "size" || parameter.type == "extent")
      for (const uint64_t huge : {~0ull, 1ull << 62})
        must_refuse(index, "a huge size", huge, kMayBeHuge);
    else if (is_blas && (parameter.type == "int64" || parameter.type == "long"))
      must_refuse(index, "a huge size", INT64_MAX, kMayBeHuge);
    else if (!is_blas)
      attempt(index, [] { return -7; });
  }

public:
  explicit Trial(const Entry &call) : call(call) {
    std::istringstream list(
        std::string(call.parameters + 1, std::strlen(call.parameters) - 2));
    for (std::string declaration; std::getline(list, declaration, ',');)
      if (declaration != "void")
        parameters.emplace_back(declaration);
  }

  void run() {
    if (!is_blas)
      valid_calls += (baseline = attempt(0, nullptr)) == 0;
    for (size_t index = 0; index < parameters.size(); ++index)
      try_parameter(index);
  }

  void run_in_child() {
    std::vector<Value> zeroes(parameters.size());
    const int status = call.invoke(call.function, zeroes.data());
    const bool is_library =
        is_blas || contains(name, "rtc") || contains(name, "rand");
    if (has_status &&
        (is_library ? status == 0 : status != hipErrorNotInitialized))
      report(parameters.size(), "a forked child", status);
  }
};

int main() {
  std::setvbuf(stdout, nullptr, _IOLBF, 0);
  std::vector<Trial> trials(std::begin(kEntries), std::end(kEntries));
  for (Trial &trial : trials)
    trial.run();
  std::printf("%zu calls, %d attempts; %d calls took the valid arguments\n",
              trials.size(), attempts, valid_calls);

  const pid_t child = fork();
  if (child == 0) {
    for (Trial &trial : trials)
      trial.run_in_child();
    return failures != 0;
  }
  int status;
  // A call that refuses the valid arguments shows little about the bad ones.
  return waitpid(child, &status, 0) != child || status != 0 ||
         valid_calls < 800;
}
