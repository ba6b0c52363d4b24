#error "Hipparcos does not provide cuFFTW"
