// What the match runner reads: its own folder, and what engines say.
#include "protocol/formats/notation/move_text.h"
#include "protocol/formats/text/json.h"
#include "tests/fuzz/harness.h"
#include "tests/fuzz/targets.h"
#include "tests/support/files.h"
#include "tuning/match/result_recorder.h"
#include "tuning/match/summary.h"
#include "tuning/players/process/process.h"
#include "tuning/players/replies.h"

namespace baghchal {

// The input is match.json, a form feed, and results.jsonl.
void FuzzMatchFolder(std::string_view input) {
  static const ScratchFolder kFolder;
  const std::size_t end = std::min(input.find('\f'), input.size());
  WriteWhole(kFolder / "match.json", std::string(input.substr(0, end)));
  WriteWhole(kFolder / "results.jsonl", std::string(input.substr(std::min(end + 1, input.size()))));

  const absl::StatusOr<Manifest> manifest = ReadManifest(kFolder.path());
  if (!manifest.ok()) return RequireNames(manifest.status(), kFolder / "match.json: ");
  const MatchSettings& settings = manifest->settings;
  const absl::StatusOr<Manifest> again = ParseManifest(FormatManifest(*manifest));
  Require(again.ok() && CheckSameMatch(*again, *manifest).ok(), "settings read back the same");
  for (const EngineSpec& spec : settings.engines) SplitCommand(spec.command).IgnoreError();

  ResultRecorder scorer(*manifest);
  RequireNames(scorer.KeepIn(kFolder.path(), nullptr), kFolder / "results.jsonl:");
  for (const std::string& line : LinesOf(CrossTable(*manifest, scorer.FinalStandings(), {})))
    RequirePrintable(line);
  Require(JsonInput::accept(SummaryAsJson(*manifest, scorer.standings(), {})),
          "the summary is JSON");
}

// The input is all that an engine writes.
void FuzzReplies(std::string_view input) {
  EngineInfo introduction;
  Answer answer;
  for (const InputLine& line : InputLinesOf(input)) {
    const std::vector<std::string> words = SplitWords(line.text);
    ReadIntroduction(words, introduction);
    Require(JoinWords(words).ends_with(ComplaintIn(words)), "a complaint is the rest of its line");
    for (const bool is_ugi : {false, true}) {
      ReadInfo(words, is_ugi, answer);
      Require(std::abs(answer.score.value_or(0)) <= kMate, "a score is in range");
    }
    const absl::StatusOr<Move> move = ParseLegalMove(Game(), WordAfter(words, "bestmove"));
    Require(!move.ok() || Game().IsLegal(*move), "only a legal move is taken");
  }
  const EngineSpec engine = {.command = "engine", .name = "engine"};
  Require(
      ParseManifest(FormatManifest({{.engines = {engine, engine}}, {introduction, introduction}}))
          .ok(),
      "whatever an engine says of itself can be saved");
}

}  // namespace baghchal
