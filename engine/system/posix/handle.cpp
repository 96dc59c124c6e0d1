#include "engine/system/handle.h"

#include <unistd.h>

#include <cerrno>

namespace baghchal {

void Handle::Close(NativeHandle native) { close(native); }

std::error_code LastError() { return {errno, std::generic_category()}; }

}  // namespace baghchal
