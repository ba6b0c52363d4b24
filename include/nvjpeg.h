#error "Hipparcos does not provide nvJPEG"
