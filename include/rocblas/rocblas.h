#error "Hipparcos does not provide rocBLAS"
