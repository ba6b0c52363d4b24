#error "Hipparcos does not provide OpenGL interoperation"
