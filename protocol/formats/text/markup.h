// Text inside SVG and HTML.
#pragma once

#include <string>

#include "absl/strings/str_replace.h"
#include "protocol/formats/text/words.h"

namespace baghchal {

// Safe between tags and in a quoted attribute.
inline std::string EscapeMarkup(const std::string& text) {
  return absl::StrReplaceAll(
      Printable(text, std::string::npos),
      {{"&", "&amp;"}, {"<", "&lt;"}, {">", "&gt;"}, {"\"", "&quot;"}, {"'", "&#39;"}});
}

}  // namespace baghchal
