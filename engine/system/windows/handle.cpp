#include "engine/system/handle.h"

#include <windows.h>

namespace baghchal {

void Handle::Close(NativeHandle native) { CloseHandle(native); }

std::error_code LastError() { return {static_cast<int>(GetLastError()), std::system_category()}; }

}  // namespace baghchal
