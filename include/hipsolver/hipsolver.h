#error "Hipparcos does not provide hipSOLVER"
