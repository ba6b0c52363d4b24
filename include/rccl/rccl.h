#error "Hipparcos does not provide RCCL"
