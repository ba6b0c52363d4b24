#error "Hipparcos does not provide hipBLASLt"
