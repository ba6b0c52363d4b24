#error "Hipparcos does not provide cuDNN"
