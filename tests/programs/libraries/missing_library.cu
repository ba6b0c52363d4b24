// error: Hipparcos does not provide cuDNN
#include <cudnn.h>
