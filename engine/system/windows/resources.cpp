#include "engine/system/resources.h"

#include <windows.h>

#include <algorithm>
#include <thread>

namespace baghchal {

int CoreCount(const std::filesystem::path& /*root*/) {
  return std::max(static_cast<int>(std::thread::hardware_concurrency()), 1);
}

std::size_t AvailableMemory(const std::filesystem::path& /*root*/) {
  MEMORYSTATUSEX memory = {.dwLength = sizeof memory};
  GlobalMemoryStatusEx(&memory);
  return memory.ullAvailPhys;
}

}  // namespace baghchal
