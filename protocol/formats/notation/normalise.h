// Replaces typographic dashes, quotes and spaces, and Devanagari digits, with their ASCII forms.
#pragma once

#include <string>

namespace baghchal {

// Not for names or comments, which keep their text.
std::string Normalise(const std::string& text);

}  // namespace baghchal
