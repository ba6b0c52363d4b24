s/#if CUDART_VERSION.*/#if 0/
s/CUDART_VERSION/HIP_VERSION/
s/CUDART_CB//
s/__trap/__builtin_trap/
s/cudaDevAttrMultiProcessorCount/hipDeviceAttributeMultiprocessorCount/
s/cudaDevAttr/hipDeviceAttribute/g
s/cudaDeviceAttr\b/hipDeviceAttribute_t/
s/cudaPointerAttributes\b/hipPointerAttribute_t/
s/cuda(DeviceProp|FuncCache)\b/hip\1_t/
s/cudaStreamGetCaptureInfo/hipStreamGetCaptureInfo_v2/
s/cuda/hip/g
