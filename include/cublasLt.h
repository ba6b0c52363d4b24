#error "Hipparcos does not provide cuBLASLt"
