#include "engine/system/handle.h"

#include <windows.h>

namespace baghchal {

Handle::~Handle() {
  if (native_) CloseHandle(*native_);
}

std::error_code LastError() { return {static_cast<int>(GetLastError()), std::system_category()}; }

}  // namespace baghchal
