#include "protocol/formats/reports/link.h"

#include <algorithm>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_format.h"
#include "engine/system/status_macros.h"
#include "messages/conversion.h"
#include "protocol/formats/notation/any_position.h"
#include "protocol/formats/notation/move_text.h"
#include "protocol/formats/records/pgn_writer.h"

namespace baghchal {
namespace {

constexpr std::size_t kLongestLink = 500'000;

// Encodes a field for the browser's URLSearchParams. Even `*` is escaped, since chat programs would
// take it for markup.
std::string LinkField(const char* name, const std::string& value) {
  std::string text = absl::StrCat("&", name, "=");
  for (const unsigned char byte : value) {
    if (absl::ascii_isalnum(byte) || byte == '-' || byte == '.') {
      text += static_cast<char>(byte);
    } else {
      text += byte == ' ' ? "+" : absl::StrFormat("%%%02X", byte);
    }
  }
  return value.empty() ? "" : text;
}

}  // namespace

absl::Status CheckSite(const std::string& site) {
  const auto [scheme, rest] = SplitOnce(absl::AsciiStrToLower(site), ':');
  const bool is_address = IsOneOf(scheme, {"http", "https"}) && rest.starts_with("//") &&
                          rest.find_first_not_of('/') == 2 && !absl::StrContains(site, ' ') &&
                          Printable(site, std::string::npos) == site;
  return is_address ? absl::OkStatus() : msg::bad_site(Printable(site));
}

absl::StatusOr<std::string> FormatLink(const GameRecord& record, const std::string& site) {
  RETURN_IF_ERROR(CheckSite(site));
  const Game& game = record.game;
  std::string link = SplitOnce(site, '#').first + "#screen=study";
  const std::string pgn = FormatPgn(record);
  const bool has_only_moves = game.rules() == Rules() && pgn == FormatPgn({game});
  if (has_only_moves) {
    const bool is_set_up = game.start() != Position() || game.start_counters() != MoveCounters();
    link += LinkField("start", is_set_up ? FormatStart(game) : "") +
            LinkField("moves", FormatMoves(game.moves()));
  } else {
    // The page knows from `ply` that the link has not been cut short.
    link += LinkField("pgn", std::string(absl::StripAsciiWhitespace(pgn))) +
            LinkField("ply", absl::StrCat(game.moves().size()));
  }
  if (game.moves().size() > kMaxWebPlies || link.size() > kLongestLink)
    return msg::too_long_for_link(WithCommas(kMaxWebPlies), WithCommas(kLongestLink));
  return link;
}

}  // namespace baghchal
