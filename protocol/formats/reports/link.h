// The address that opens a game in the page. docs/web.md lists its fields.
#pragma once

#include <cstddef>
#include <string>

#include "absl/status/statusor.h"
#include "protocol/formats/records/game_record.h"

namespace baghchal {

// The longest game that the page and its API take.
inline constexpr std::size_t kMaxWebPlies = 2'000;
// The page sends a game's whole record with each question, and the server takes only 1 MiB. This
// many moves fit, variations included, with a short comment on each.
inline constexpr std::size_t kMaxWebMovesInAll = 5'000;

// `site` is the page's address, which must start with http:// or https://.
absl::Status CheckSite(const std::string& site);
// Opens the record in Study, at its last position. Fails for a game that the page would refuse.
absl::StatusOr<std::string> FormatLink(const GameRecord& record, const std::string& site);

}  // namespace baghchal
