#include "engine/system/environment.h"

#include <windows.h>

#include <filesystem>

namespace baghchal {

// Inside Python, getenv would answer in a code page other than UTF-8, and from a copy of the
// environment that does not follow os.environ.
std::string Environment(const char* name) {
  constexpr DWORD kLongestValue = 32767;
  std::wstring value(kLongestValue, L'\0');
  const DWORD length =
      GetEnvironmentVariableW(std::filesystem::path(name).c_str(), value.data(), kLongestValue);
  if (length >= kLongestValue) return "";
  // A UTF-16 unit takes at most three bytes.
  std::string text(std::size_t{3} * length, '\0');
  text.resize(WideCharToMultiByte(CP_UTF8, 0, value.data(), static_cast<int>(length), text.data(),
                                  static_cast<int>(text.size()), nullptr, nullptr));
  return text;
}

}  // namespace baghchal
