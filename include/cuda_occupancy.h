// Thrust includes this header, and uses nothing from it.
#pragma once
