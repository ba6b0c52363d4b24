// What device code may ask about its launch.
#include "../services.h"

extern "C" DEVICE unsigned __hipparcos_launch_is_cooperative() {
  return hipparcos::services()->grid_barrier != 0;
}
