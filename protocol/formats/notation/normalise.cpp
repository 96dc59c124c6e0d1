#include "protocol/formats/notation/normalise.h"

#include <algorithm>

#include "absl/strings/ascii.h"
#include "absl/strings/str_replace.h"

namespace baghchal {

std::string Normalise(const std::string& text) {
  if (std::ranges::all_of(text, absl::ascii_isascii)) return text;
  // clang-format off
  return absl::StrReplaceAll(text, {
      {"\u00ad", ""}, {"\u200b", ""}, {"\u200e", ""}, {"\u200f", ""}, {"\u2060", ""},
      {"\ufeff", ""}, {"\u00a0", " "}, {"\u2002", " "}, {"\u2003", " "}, {"\u2007", " "},
      {"\u2009", " "}, {"\u202f", " "}, {"\u3000", " "},
      {"‐", "-"}, {"‑", "-"}, {"‒", "-"}, {"–", "-"}, {"—", "-"}, {"―", "-"}, {"−", "-"},
      {"→", "-"}, {"“", "\""}, {"”", "\""}, {"„", "\""}, {"×", "x"}, {"…", "..."}, {"½", "1/2"},
      {"०", "0"}, {"१", "1"}, {"२", "2"}, {"३", "3"}, {"४", "4"},
      {"५", "5"}, {"६", "6"}, {"७", "7"}, {"८", "8"}, {"९", "9"}, {"।", "."}});
  // clang-format on
}

}  // namespace baghchal
