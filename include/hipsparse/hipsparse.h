#error "Hipparcos does not provide hipSPARSE"
