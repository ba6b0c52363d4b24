#error "Hipparcos does not provide rocFFT"
