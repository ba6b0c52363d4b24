#error "Hipparcos does not provide NPP"
