#error "Hipparcos does not provide cuFFT"
