#include "absl/strings/str_join.h"
#include "engine/system/status_macros.h"
#include "messages/shell.h"
#include "protocol/cli/collection.h"
#include "protocol/cli/commands.h"
#include "protocol/formats/notation/fen.h"
#include "protocol/formats/reports/conversion.h"
#include "protocol/formats/reports/link.h"
#include "protocol/os/progress_bar.h"

namespace baghchal {
namespace {

absl::StatusOr<std::string> Convert(const ConvertRequest& request, const Origin& origin,
                                    const GameRecord& record) {
  if (IsOneOf(request.to, {"pgn", "xboard"}))
    return FormatRecord(WithSource(record, origin), request.to);
  const Game& game = record.game;
  const std::string heading = origin.is_one_of_many ? "# " + origin.Describe() + "\n" : "";
  if (request.site) {
    ASSIGN_OR_RETURN(const std::string link, FormatLink(record, *request.site));
    return heading + link;
  }
  if (request.every_position) {
    return heading +
           absl::StrJoin(game.positions(), "\n", [](std::string* text, const Position& position) {
             *text += FormatFen(position);
           });
  }
  const bool needs_blank_line = request.to == "obx" && !game.moves().empty();
  return heading + FormatRecord(record, request.to) + (needs_blank_line ? "\n" : "");
}

}  // namespace

CommandResult RunConvert(const Rules& rules, const ConvertRequest& request) {
  if (request.every_position && request.to != "fen")
    return PrintError(msg::every_without_fen(), kExitWrongUsage);
  if (request.site.has_value() != (request.to == "link"))
    return PrintError(msg::link_needs_site(), kExitWrongUsage);
  Collection collection(request.files, RecordReader::Mode::kGames, rules, request.choice);
  ProgressBar bar("Converting");
  while (const std::optional<CollectedRecord> record = collection.Next()) {
    const auto& [origin, content] = *record;
    const absl::StatusOr<std::string> text =
        content.ok() ? Convert(request, origin, *content) : content.status();
    if (!text.ok()) {
      collection.Reject(origin, text.status());
      continue;
    }
    if (const absl::Status warning = WhatIsLost(*content, request.to); !warning.ok())
      collection.Warn(origin, warning);
    PrintLine(*text);
    if (OutputError()) break;
    bar.Show(collection.ShareRead());
  }
  return collection.Finish();
}

}  // namespace baghchal
