#error "Hipparcos does not provide rocSPARSE"
