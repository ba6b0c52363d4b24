#error "Hipparcos does not provide MIOpen"
