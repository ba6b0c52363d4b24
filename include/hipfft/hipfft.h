#error "Hipparcos does not provide hipFFT"
