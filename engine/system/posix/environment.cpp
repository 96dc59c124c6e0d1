#include "engine/system/environment.h"

#include <cstdlib>

namespace baghchal {

std::string Environment(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

}  // namespace baghchal
