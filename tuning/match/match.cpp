#include "tuning/match/match.h"

#include <algorithm>
#include <mutex>

#include "absl/strings/str_join.h"
#include "engine/system/parallel.h"
#include "engine/system/status_macros.h"
#include "protocol/io/output.h"
#include "protocol/io/progress_bar.h"
#include "tuning/match/openings.h"
#include "tuning/match/referee.h"
#include "tuning/match/scorer.h"
#include "tuning/match/summary.h"

namespace baghchal {
namespace {

// Starts each engine once, so that one that cannot start is an error before the first game.
absl::StatusOr<Manifest> HandshakeEngines(const MatchSettings& settings) {
  Manifest manifest = {settings};
  std::vector<std::string> names;
  for (EngineSpec& spec : manifest.settings.engines) {
    Player player(spec, settings.rules);
    if (const absl::Status status = player.Start(); !status.ok()) {
      return Refuse("engine ", Quoted(spec.command), ": ", MessageOf(status));
    }
    const Introduction& engine = manifest.engines.emplace_back(player.introduction());
    const std::string wanted = !spec.name.empty()     ? spec.name
                               : !engine.name.empty() ? engine.name
                                                      : spec.command;
    spec.name = wanted;
    for (int copy = 2; std::ranges::count(names, spec.name) > 0; ++copy)
      spec.name = absl::StrCat(wanted, " #", copy);
    names.push_back(spec.name);
    if (!engine.not_offered.empty()) {
      PrintNote("warning: " + Printable(spec.name) + " does not offer " +
                Printable(absl::StrJoin(engine.not_offered, ", ")));
    }
  }
  return manifest;
}

// Whether the folder holds a match whose clocks have the whole margin at each move. A folder that
// cannot be read is reported when it is opened.
bool RenewsMargin(const std::string& folder) {
  const absl::StatusOr<Manifest> saved = ReadManifest(folder);
  return saved.ok() && saved->settings.renews_margin;
}

// Plays the games that the scorer lacks.
class Tournament {
 public:
  Tournament(const Manifest& manifest, const std::vector<Game>& openings, const Tablebase* tables,
             Scorer& scorer)
      : manifest_(manifest),
        settings_(manifest.settings),
        openings_(openings),
        tables_(tables),
        scorer_(scorer) {}

  absl::Status Play(int concurrency) {
    if (scorer_.standings().games() > 0) {
      PrintNote(
          absl::StrCat("Resuming after ", scorer_.standings().games(), " of ", total_, " games."));
    }
    if (settings_.renews_margin)
      PrintNote("This match began with the whole margin for each move, and keeps that rule.");
    ParallelFor(concurrency, concurrency, [&](int, int) { PlayGames(); });
    return failure_;
  }

 private:
  void PlayGames() {
    std::vector<Player> players;
    players.reserve(settings_.engines.size());
    for (EngineSpec spec : settings_.engines) {
      spec.protocol = manifest_.engines[players.size()].protocol;
      players.emplace_back(spec, settings_.rules);
    }
    while (const std::optional<Fixture> fixture = NextFixture()) {
      const Game& opening = openings_[fixture->round % openings_.size()];
      const absl::StatusOr<GameResult> result = PlayGame(
          settings_, *fixture, opening,
          {&players[fixture->engines[kGoats]], &players[fixture->engines[kTigers]]}, tables_);
      const std::lock_guard lock(mutex_);
      failure_.Update(result.status());
      if (result.ok()) Record(*fixture, *result);
    }
  }

  std::optional<Fixture> NextFixture() {
    const std::lock_guard lock(mutex_);
    // A shard has only some of the games, so it plays on whatever its own SPRT says.
    const bool decided =
        scorer_.standings().verdict() != SprtVerdict::kInconclusive && settings_.shard.count == 1;
    while (!decided && failure_.ok() && next_ < schedule_.size()) {
      const Fixture fixture = schedule_.At(next_++);
      if (schedule_.IsInShard(fixture) && !scorer_.Has(fixture.number)) return fixture;
    }
    return std::nullopt;
  }

  void Record(const Fixture& fixture, const GameResult& result) {
    // After a failed write the record may end in half a line, which nothing must follow.
    if (failure_.ok()) failure_ = scorer_.Add(result);
    if (!result.forfeit.empty()) {
      PrintNote(absl::StrCat(
          "Game ", result.number + 1, ", ",
          Printable(settings_.engines[fixture.engines[kGoats]].name), " against ",
          Printable(settings_.engines[fixture.engines[kTigers]].name), ". ", result.reason));
    }
    const Standings& standings = scorer_.standings();
    const std::string state = absl::StrCat(standings.games(), "/", total_, "  ",
                                           FormatWinsAndLosses(standings.of(0).total));
    if (bar_.on_terminal()) {
      bar_.Show(static_cast<double>(standings.games()) / static_cast<double>(total_), state);
    } else if (standings.games() % std::max<std::int64_t>(total_ / 10, 1) == 0) {
      PrintNote("Games " + state);  // A log gets ten lines, however short the match.
    }
  }

  const Manifest& manifest_;
  const MatchSettings& settings_;
  const std::vector<Game>& openings_;
  const Tablebase* const tables_;
  const Schedule schedule_{settings_};
  const std::int64_t total_ = schedule_.GamesInShard();

  std::mutex mutex_;
  Scorer& scorer_;
  std::int64_t next_ = 0;
  absl::Status failure_;
  ProgressBar bar_{"Games"};
};

absl::Status Conclude(const MatchSettings& settings, Scorer& scorer, const Output& output) {
  PrintLine(output.json ? SummaryAsJson(settings, scorer.standings())
                        : CrossTable(settings, scorer.standings()));
  RETURN_IF_ERROR(scorer.Close());
  if (output.folder)
    PrintNote("The games are in " + (std::filesystem::path(*output.folder) / kGamesFile).string());
  return absl::OkStatus();
}

}  // namespace

absl::Status RunMatch(MatchRequest request, const Output& output) {
  MatchSettings& settings = request.settings;
  ASSIGN_OR_RETURN(std::vector<Game> openings, LoadOpenings(request.openings, settings.rules));
  settings.openings_checksum = ChecksumOf(openings);
  Random(settings.seed).Shuffle(openings);

  request.referee.OpenTables(PrintNote);
  const Tablebase* tables = request.referee.engine.tablebase.get();
  // A match needs no tables, so their absence is mentioned only if the user asked for them.
  if (tables && (request.referee.tables != kAutoTables || settings.adjudicate))
    tables->Require(settings.rules.blocked_goats);
  if (tables && !tables->HasFiles(settings.rules.blocked_goats)) tables = nullptr;
  if (settings.adjudicate && tables == nullptr) return Refuse("--adjudicate needs tables");

  // A match is finished under the rules with which it began.
  settings.renews_margin = output.folder && RenewsMargin(*output.folder);
  ASSIGN_OR_RETURN(const Manifest manifest, HandshakeEngines(settings));
  Scorer scorer(manifest);
  if (output.folder) RETURN_IF_ERROR(scorer.KeepIn(*output.folder));
  RETURN_IF_ERROR(Tournament(manifest, openings, tables, scorer).Play(request.concurrency));
  return Conclude(manifest.settings, scorer, output);
}

absl::Status MergeShards(const std::vector<std::string>& folders, const Output& output) {
  std::optional<Manifest> whole;
  for (const std::string& folder : folders) {
    ASSIGN_OR_RETURN(Manifest part, ReadManifest(folder));
    part.settings.shard = {};
    if (!whole) whole = part;
    whole->settings.renews_margin |= part.settings.renews_margin;
    if (const absl::Status same = CheckSameSettings(part.settings, whole->settings); !same.ok()) {
      return Refuse(folder, ": ", MessageOf(same));
    }
  }
  Scorer scorer(*whole);
  if (output.folder) RETURN_IF_ERROR(scorer.KeepIn(*output.folder));
  for (const std::string& folder : folders) {
    RETURN_IF_ERROR(
        ReadResults(folder, [&](const GameResult& result) { return scorer.Add(result); }));
  }
  RETURN_IF_ERROR(Conclude(whole->settings, scorer, output));
  const std::int64_t missing = Schedule(whole->settings).size() - scorer.standings().games();
  if (missing == 0 || scorer.standings().verdict() != SprtVerdict::kInconclusive)
    return absl::OkStatus();
  return Refuse("a shard is absent or unfinished: the match lacks ", Counted(missing, "game"));
}

}  // namespace baghchal
