// Where the project's source and its build are. Only folders.cpp is compiled with those paths, so
// that a compiler cache can serve the rest to any checkout.
#pragma once

#include <string>

namespace baghchal {

// `path` starts from the project's folder.
std::string SourceFile(const std::string& path);
std::string BuildFolder();

}  // namespace baghchal
