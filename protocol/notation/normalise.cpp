#include "protocol/notation/normalise.h"

#include <algorithm>
#include <array>

#include "absl/strings/ascii.h"
#include "absl/strings/str_replace.h"

namespace baghchal {
namespace {

constexpr std::array kOddSpaces = {"\u00a0", "\u2002", "\u2003", "\u2007",
                                   "\u2009", "\u202f", "\u3000"};

std::size_t SpaceLength(std::string_view text) {
  if (text.empty()) return 0;
  if (absl::ascii_isascii(text[0])) return absl::ascii_isspace(text[0]) ? 1 : 0;
  for (const std::string_view space : kOddSpaces) {
    if (text.starts_with(space)) return space.size();
  }
  return 0;
}

}  // namespace

std::string Normalise(const std::string& text) {
  if (std::ranges::all_of(text, absl::ascii_isascii)) return text;
  // clang-format off
  std::string normalised = absl::StrReplaceAll(text, {
      {"\u00ad", ""}, {"\u200b", ""}, {"\u200e", ""}, {"\u200f", ""}, {"\u2060", ""},
      {"\ufeff", ""},
      {"‐", "-"}, {"‑", "-"}, {"‒", "-"}, {"–", "-"}, {"—", "-"}, {"―", "-"}, {"−", "-"},
      {"“", "\""}, {"”", "\""}, {"„", "\""}, {"×", "x"}, {"…", "..."}, {"½", "1/2"},
      {"०", "0"}, {"१", "1"}, {"२", "2"}, {"३", "3"}, {"४", "4"},
      {"५", "5"}, {"६", "6"}, {"७", "7"}, {"८", "8"}, {"९", "9"}});
  // clang-format on
  for (const char* space : kOddSpaces) absl::StrReplaceAll({{space, " "}}, &normalised);
  return normalised;
}

bool StartsWithSpace(std::string_view text) { return SpaceLength(text) > 0; }

void SkipSpace(std::string_view& text) {
  while (StartsWithSpace(text)) text.remove_prefix(SpaceLength(text));
}

}  // namespace baghchal
