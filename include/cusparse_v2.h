#error "Hipparcos does not provide cuSPARSE"
