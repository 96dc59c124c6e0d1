#include "tuning/match/match.h"

#include "engine/system/random.h"
#include "engine/system/status_macros.h"
#include "protocol/os/output.h"
#include "tuning/match/mistakes.h"
#include "tuning/match/openings.h"
#include "tuning/match/summary.h"
#include "tuning/match/tournament.h"
#include "tuning/players/line_up.h"

namespace baghchal {
namespace {

// The match that the folder holds, if any. One that cannot be read is reported when it is opened.
std::optional<Manifest> SavedMatch(const std::optional<std::string>& folder) {
  if (!folder) return std::nullopt;
  absl::StatusOr<Manifest> saved = ReadManifest(*folder);
  return saved.ok() ? std::optional(*std::move(saved)) : std::nullopt;
}

// A match is finished with the built-in openings with which it began.
absl::StatusOr<std::vector<Game>> OpeningsFor(const MatchRequest& request,
                                              const std::optional<Manifest>& saved) {
  if (saved && request.openings.empty()) {
    std::vector<Game> old = OpeningsOfRelease1(request.settings.rules);
    if (ChecksumOf(old) == saved->settings.openings_checksum) return old;
  }
  return LoadOpenings(request.openings, request.settings.rules);
}

// Release 1 did not record which engines used tables, so a change cannot be seen.
void WarnIfTableUseIsUnknown(const Manifest& saved, const Manifest& now) {
  for (std::size_t i = 0; i < now.engines.size(); ++i) {
    if (saved.engines[i].tables != TableUse::kUnknown || now.engines[i].tables <= TableUse::kNone)
      continue;
    PrintToStderr(
        "warning: " + Printable(now.settings.engines[i].name) +
        " uses tables now, and the folder does not say whether it did in the earlier games");
  }
}

absl::Status Conclude(const Manifest& manifest, ResultRecorder& scorer, const Anchors& anchors,
                      const MatchRequest& request) {
  const Standings& standings = scorer.FinalStandings();
  PrintLine((request.json ? SummaryAsJson : CrossTable)(manifest, standings, anchors));
  RETURN_IF_ERROR(scorer.Close());
  if (request.folder)
    PrintToStderr("The games are in " +
                  (std::filesystem::path(*request.folder) / kGamesFile).string());
  return absl::OkStatus();
}

}  // namespace

absl::Status RunMatch(MatchRequest request, DialogueLog& log) {
  MatchSettings& settings = request.settings;
  const std::optional<Manifest> saved = SavedMatch(request.folder);
  ASSIGN_OR_RETURN(std::vector<Game> openings, OpeningsFor(request, saved));
  settings.openings_checksum = ChecksumOf(openings);
  Random(settings.seed).Shuffle(openings);
  if (saved) CarryOver(saved->settings, settings);

  const auto tables = OpenRefereeTables(request.tables, settings.rules, settings.adjudicate);
  if (settings.adjudicate && !tables) return Refuse("--adjudicate needs tables");

  ASSIGN_OR_RETURN(const LineUp line_up, MeetEngines(settings.engines, settings.rules, log));
  settings.engines = line_up.specs;
  ASSIGN_OR_RETURN(const Anchors anchors, ParseAnchors(request.anchors, NamesOf(settings.engines)));
  const Manifest manifest = {settings, line_up.introductions};
  ResultRecorder scorer(manifest);
  if (request.folder) RETURN_IF_ERROR(scorer.KeepIn(*request.folder, tables.get()));
  if (saved) WarnIfTableUseIsUnknown(*saved, manifest);

  absl::Status played =
      PlayTournament(manifest, openings, tables.get(), request.concurrency, log, scorer);
  if (played.ok()) return Conclude(manifest, scorer, anchors, request);
  if (request.folder) {
    return Refuse(MessageOf(played), ". The match has stopped after ",
                  Counted(scorer.standings().games(), "game"), ", and the same command resumes it");
  }
  // Nothing is saved, so the summary is all that remains of these games.
  if (scorer.standings().games() > 0) RETURN_IF_ERROR(Conclude(manifest, scorer, anchors, request));
  return played;
}

absl::Status MergeShards(const std::vector<std::string>& folders, const MatchRequest& request) {
  std::optional<Manifest> whole;
  for (const std::string& folder : folders) {
    ASSIGN_OR_RETURN(Manifest part, ReadManifest(folder));
    part.settings.shard = {};
    if (!whole) whole = part;
    whole->settings.renews_margin |= part.settings.renews_margin;
    if (const absl::Status same = CheckSameMatch(part, *whole); !same.ok()) {
      return Refuse(folder, ": ", MessageOf(same));
    }
  }
  ASSIGN_OR_RETURN(const Anchors anchors,
                   ParseAnchors(request.anchors, NamesOf(whole->settings.engines)));
  ResultRecorder scorer(*whole);
  const auto tables = OpenRefereeTables(request.tables, whole->settings.rules);
  if (request.folder) RETURN_IF_ERROR(scorer.KeepIn(*request.folder, tables.get()));
  for (const std::string& folder : folders) {
    RETURN_IF_ERROR(ReadResults(folder, [&](const GameResult& result) {
      return scorer.Add(Judged(result, tables.get()));
    }));
  }
  RETURN_IF_ERROR(Conclude(*whole, scorer, anchors, request));
  const std::int64_t missing = Schedule(whole->settings).size() - scorer.standings().games();
  if (missing == 0 || scorer.standings().verdict() != SprtVerdict::kInconclusive)
    return absl::OkStatus();
  return Refuse("a shard is absent or unfinished: the match lacks ", Counted(missing, "game"));
}

}  // namespace baghchal
