#error "Hipparcos does not provide NCCL"
