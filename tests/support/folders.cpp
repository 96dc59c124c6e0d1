#include "tests/support/folders.h"

namespace baghchal {

std::string SourceFile(const std::string& path) { return BAGHCHAL_SOURCE_DIR "/" + path; }
std::string BuildFolder() { return BAGHCHAL_BINARY_DIR; }

}  // namespace baghchal
