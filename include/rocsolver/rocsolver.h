#error "Hipparcos does not provide rocSOLVER"
