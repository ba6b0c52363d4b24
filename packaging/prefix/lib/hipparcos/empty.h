// The main file from which the drivers precompile their forced includes.
