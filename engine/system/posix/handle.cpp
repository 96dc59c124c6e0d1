#include "engine/system/handle.h"

#include <unistd.h>

#include <cerrno>

namespace baghchal {

Handle::~Handle() {
  if (native_) close(*native_);
}

std::error_code LastError() { return {errno, std::generic_category()}; }

}  // namespace baghchal
