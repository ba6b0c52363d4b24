project('squares', 'cpp', 'cuda', default_options: ['cpp_std=c++17', 'cuda_std=c++17', 'warning_level=2'])
cuda = dependency('cuda', version: '>=12', modules: ['cudart'])
kernels = shared_library('kernels', 'squares.cu', dependencies: cuda)
executable('squares', 'main.cpp', link_with: kernels, dependencies: cuda)
