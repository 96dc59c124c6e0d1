// Undoes what word processors and keyboards do to notation.
#pragma once

#include <string>
#include <string_view>

namespace baghchal {

// Not for names or comments, which keep their text.
std::string Tidy(const std::string& text);

// These know every kind of space that Tidy does.
bool StartsWithSpace(std::string_view text);
void SkipSpace(std::string_view& text);

}  // namespace baghchal
