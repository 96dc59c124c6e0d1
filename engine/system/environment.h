// The process's environment variables.
#pragma once

#include <string>

namespace baghchal {

// Empty if the variable is not set. On Windows the value is UTF-8.
std::string Environment(const char* name);

}  // namespace baghchal
