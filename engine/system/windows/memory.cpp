#include "engine/system/memory.h"

#include <windows.h>

namespace baghchal {

// Large pages need a privilege that users do not have by default.
void* LargeBuffer::Map(std::size_t bytes) {
  return VirtualAlloc(nullptr, bytes, MEM_RESERVE | MEM_COMMIT, PAGE_READWRITE);
}

void LargeBuffer::Unmap::operator()(void* memory) const { VirtualFree(memory, 0, MEM_RELEASE); }

}  // namespace baghchal
