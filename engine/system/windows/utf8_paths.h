// On Windows, GCC before 12.3 takes each byte of a string for a character when it makes a path,
// although it writes a path as UTF-8 (its bug 95048). This makes it read UTF-8, as later versions
// do. The build puts it before each source file, for those versions only.
#pragma once

#include <filesystem>

template <>
inline auto std::filesystem::path::_S_convert(const char* first, const char* last) {
  return __detail::__wstr_from_utf8(std::string_view(first, last));
}
