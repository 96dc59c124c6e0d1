// What the match runner reads: its own folder, and what engines say.
#include "protocol/formats/notation/move_text.h"
#include "protocol/formats/text/json.h"
#include "tests/fuzz/harness.h"
#include "tests/fuzz/targets.h"
#include "tests/support/files.h"
#include "tuning/match/commands.h"
#include "tuning/match/config_file.h"
#include "tuning/match/folder/folder.h"
#include "tuning/match/folder/json_files.h"
#include "tuning/match/schedule/changes.h"
#include "tuning/match/standings/summary.h"
#include "tuning/players/process/process.h"
#include "tuning/players/replies.h"

namespace baghchal {

// The input is match.json, a form feed, and results.jsonl.
void FuzzMatchFolder(std::string_view input) {
  static const ScratchFolder kFolder;
  const std::size_t end = std::min(input.find('\f'), input.size());
  WriteWhole(kFolder / "match.json", std::string(input.substr(0, end)));
  WriteWhole(kFolder / "results.jsonl", std::string(input.substr(std::min(end + 1, input.size()))));

  const absl::StatusOr<StoredMatch> match = StoredMatch::Read(kFolder.path());
  if (!match.ok()) return RequireNames(match.status(), kFolder / "match.json: ");
  const MatchSettings& settings = match->settings();
  const absl::StatusOr<MatchSettings> again =
      ParseSettings(JsonInput::parse(FormatSettings(settings)));
  Require(again.ok() && CheckSameMatch(*again, settings).ok(), "settings read back the same");
  for (const EngineSpec& spec : settings.engines) SplitCommand(spec.command).IgnoreError();

  RequireNames(WriteReport({kFolder.path()}, {.tables = kNoTables, .folder = kFolder / "report"}),
               kFolder / "results.jsonl:");
  if (settings.against_ladder) return;

  Standings standings(settings);
  const auto add = [&](const GameResult& result) {
    if (!standings.Has(result.fixture.number)) standings.Add(result);
    return absl::OkStatus();
  };
  RequireNames(match->Openings().status(), kFolder / "results.jsonl:");
  RequireNames(MatchFolder::Open(kFolder.path(), settings, {}, nullptr, add).status(),
               kFolder / "results.jsonl:");
  standings.Finish();
  for (const std::string& line : LinesOf(SummaryAsText(settings, standings, {})))
    RequirePrintable(line);
  Require(JsonInput::accept(SummaryAsJson(settings, standings, {})), "the summary is JSON");
}

void FuzzConfig(std::string_view input) {
  static const ScratchFolder kFolder;
  WriteWhole(kFolder / "config", std::string(input));
  const absl::StatusOr<std::vector<ConfigLine>> lines = ReadConfig(kFolder / "config");
  if (!lines.ok()) return RequireNames(lines.status(), kFolder / "config");
  for (const ConfigLine& line : *lines)
    Require(line.words.at(0).starts_with("--"), "a line is a flag");
}

// The input is all that an engine writes.
void FuzzReplies(std::string_view input) {
  EngineInfo info;
  Answer answer;
  for (const InputLine& line : InputLinesOf(input)) {
    const std::vector<std::string> words = SplitWords(line.text);
    ReadHandshake(words, info);
    Require(JoinWords(words).ends_with(ErrorIn(words)), "an error is the rest of its line");
    for (const bool is_ugi : {false, true}) {
      ReadInfo(words, is_ugi, answer);
      Require(std::abs(answer.score.value_or(0)) <= kMate, "a score is in range");
    }
    const absl::StatusOr<Move> move = ParseLegalMove(Game(), WordAfter(words, "bestmove"));
    Require(!move.ok() || Game().IsLegal(*move), "only a legal move is taken");
  }
  const EngineSpec engine = {.command = "engine", .name = "engine", .info = info};
  const EngineSpec rival = {.command = "rival", .name = "rival"};
  Require(ParseSettings(JsonInput::parse(FormatSettings({.engines = {engine, rival}}))).ok(),
          "whatever an engine says of itself can be saved");
}

}  // namespace baghchal
