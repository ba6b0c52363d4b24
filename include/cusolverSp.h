#error "Hipparcos does not provide cuSOLVER"
