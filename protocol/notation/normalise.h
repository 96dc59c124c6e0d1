// Replaces typographic dashes, quotes and spaces, and Devanagari digits, with their ASCII forms.
#pragma once

#include <string>
#include <string_view>

namespace baghchal {

// Not for names or comments, which keep their text.
std::string Normalise(const std::string& text);

// These know every kind of space that Normalise does.
bool StartsWithSpace(std::string_view text);
void SkipSpace(std::string_view& text);

}  // namespace baghchal
