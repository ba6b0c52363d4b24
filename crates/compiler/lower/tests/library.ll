target triple = "nvptx64-nvidia-cuda"

define float @__hipparcos_sinf(float %x) "target-cpu"="sm_80" {
  %y = call float @llvm.exp2.f32(float %x)
  ret float %y
}

define float @__hipparcos_exp2f(float %x) "target-cpu"="sm_80" {
  ret float %x
}

define float @__hipparcos_unused(float %x) "target-cpu"="sm_80" {
  ret float %x
}
