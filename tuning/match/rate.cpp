// Rates one engine by playing it against the levels that are near its strength.
#include <cmath>
#include <deque>

#include "engine/system/file.h"
#include "engine/system/parallel.h"
#include "engine/system/status_macros.h"
#include "protocol/formats/notation/game_text.h"
#include "protocol/os/output.h"
#include "protocol/os/progress_bar.h"
#include "tuning/match/commands.h"
#include "tuning/match/referee/referee.h"
#include "tuning/match/standings/summary.h"
#include "tuning/players/identify.h"
#include "tuning/players/level_player.h"
#include "tuning/players/program_player.h"
#include "tuning/rating/format.h"
#include "tuning/rating/ladder.h"

namespace baghchal {
namespace {

class RatingRun {
 public:
  RatingRun(const MatchRequest& request, DialogueLog& log)
      : settings_(request.settings),
        engine_(settings_.engines.front()),
        tables_(OpenRefereeTables(request.tables, settings_.rules)) {
    settings_.engines.clear();
    for (const RatedLevel& level : Ladder())
      settings_.engines.push_back({.name = level.name, .limits = {.nodes = kLadderNodes}});
    settings_.engines.push_back(engine_);
    while (std::ssize(candidates_) < request.concurrency)
      candidates_.emplace_back(engine_, settings_.rules, log);
  }

  std::int64_t games() const { return card_.total.Games(); }
  const std::string& pgn() const { return pgn_; }

  // The opponents are chosen only between batches, so the games do not depend on the concurrency.
  // The batches grow as the rating settles.
  absl::Status PlayBatch() {
    const std::int64_t end = std::min<std::int64_t>(
        games() + std::max<std::int64_t>(games() / 8 * 2, 2), settings_.games_per_pairing);
    const std::array opponents = {ratings_[kGoats].NextOpponent(),
                                  ratings_[kTigers].NextOpponent()};
    std::vector<Fixture> fixtures;
    for (std::int64_t number = games(); number < end; ++number) {
      const Side side = number % 2 == 0 ? kGoats : kTigers;
      Fixture& fixture = fixtures.emplace_back(Fixture{.number = number, .pair = number / 2});
      fixture.engines[side] = Candidate();
      fixture.engines[Opponent(side)] = opponents[side];
    }
    std::vector<GameResult> results(fixtures.size());
    RETURN_IF_ERROR(TryParallelFor(
        std::ssize(fixtures), std::ssize(candidates_), [&](int index, int thread) -> absl::Status {
          ASSIGN_OR_RETURN(results[index], Play(fixtures[index], candidates_[thread]));
          return absl::OkStatus();
        }));
    for (std::size_t i = 0; i < fixtures.size(); ++i) Record(fixtures[i], results[i]);
    return absl::OkStatus();
  }

  Estimate Overall() const {
    const Estimate goats = ratings_[kGoats].rating();
    const Estimate tigers = ratings_[kTigers].rating();
    return {(goats.value + tigers.value) / 2, std::hypot(*goats.margin, *tigers.margin) / 2};
  }

  std::string AsText() const {
    std::vector<TableRow> rows = {{Printable(engine_.name), "rating", "plays like", "games"}};
    const auto add_row = [&](const std::string& label, const Estimate& rating,
                             const WinsAndLosses& record) {
      rows.push_back(
          {label, FormatRating(rating), DescribeStrength(rating), FormatWinsAndLosses(record)});
    };
    std::vector<TableRow> opponents = {{"against", "rating", "as goats", "as tigers"}};
    for (const Side side : {kGoats, kTigers})
      add_row("as " + FormatSide(side), ratings_[side].rating(), card_.as_side[side]);
    add_row("overall", Overall(), card_.total);
    for (const auto& [level, by_side] : against_) {
      opponents.push_back({Ladder()[level].name, absl::StrCat(Ladder()[level].rating)});
      for (const WinsAndLosses& record : by_side)
        opponents.back().push_back(record.Games() > 0 ? FormatWinsAndLosses(record) : "-");
    }
    std::string text =
        Tabulate(opponents) + "\n\n" + Tabulate(rows) + "\n\nForfeits: " + FormatForfeits(card_);
    if (card_.judged.games > 0)
      text += "\nMistakes: " + FormatMistakes(card_) + ", or " + FormatMistakeRate(card_) +
              " per 100 moves";
    return text + RemarkOnRepeats(repeat_finder_.repeats()) + RemarkOnTables({engine_});
  }

  std::string AsJsonText() const {
    Json json = {{"name", engine_.name},
                 {"games", games()},
                 {"repeated_games", repeat_finder_.repeats()},
                 {"rating", AsJson(Overall())},
                 {"tables", engine_.info.tables}};
    json.update(AsJson(card_));
    for (const Side side : {kGoats, kTigers})
      json["as_" + FormatSide(side)]["rating"] = AsJson(ratings_[side].rating());
    for (const auto& [level, by_side] : against_) {
      json["against"].push_back({{"name", Ladder()[level].name},
                                 {"rating", Ladder()[level].rating},
                                 {"as_goats", AsJson(by_side[kGoats])},
                                 {"as_tigers", AsJson(by_side[kTigers])}});
    }
    return Dump(json);
  }

 private:
  // In a fixture, a level is numbered by its place in the ladder, and the engine comes after them.
  static int Candidate() { return static_cast<int>(Ladder().size()); }
  static Side CandidatesSide(const Fixture& fixture) {
    return fixture.engines[kGoats] == Candidate() ? kGoats : kTigers;
  }

  absl::StatusOr<GameResult> Play(const Fixture& fixture, Player& candidate) const {
    const Side side = CandidatesSide(fixture);
    LevelPlayer level(Ladder()[fixture.engines[Opponent(side)]].level);
    std::array<Player*, 2> players = {&level, &level};
    players[side] = &candidate;
    return PlayGame(settings_, fixture, Game(Position(), settings_.rules), players, tables_.get());
  }

  void Record(const Fixture& fixture, const GameResult& result) {
    ReportForfeit(settings_, fixture, result);
    const Side side = CandidatesSide(fixture);
    const int opponent = fixture.engines[Opponent(side)];
    const Outcome outcome = OutcomeFor(side, result.winner);
    card_.Add(side, result);
    against_[opponent][side].Add(outcome);
    pgn_ += result.pgn;
    // A forfeit always counts. Forfeits at the first move look like repeats of one another, and
    // leaving them out would raise the rating.
    if (!result.forfeit.empty() || !repeat_finder_.IsRepeat({fixture, result}))
      ratings_[side].Add(opponent, outcome);
  }

  MatchSettings settings_;
  const EngineSpec engine_;
  const std::shared_ptr<const Tablebase> tables_;
  std::deque<ProgramPlayer> candidates_;  // A copy of the engine for each thread.

  std::array<LadderRating, 2> ratings_ = {LadderRating(kGoats), LadderRating(kTigers)};
  Scorecard card_;
  std::map<int, std::array<WinsAndLosses, 2>> against_;  // By level, then the engine's side.
  RepeatFinder repeat_finder_;
  std::string pgn_;
};

}  // namespace

absl::Status RateEngine(MatchRequest request, const std::optional<std::string>& pgn_file,
                        DialogueLog& log) {
  MatchSettings& settings = request.settings;
  settings.rules = {.move_limit = kLadderMoveLimit};
  RETURN_IF_ERROR(IdentifyEngines(settings.engines, settings.rules, log));
  RatingRun run(request, log);
  for (ProgressBar bar("Games"); run.games() < settings.games_per_pairing;) {
    RETURN_IF_ERROR(run.PlayBatch());
    if (pgn_file) RETURN_IF_ERROR(OverwriteFile(*pgn_file, run.pgn()));
    bar.Show(static_cast<double>(run.games()) / settings.games_per_pairing,
             FormatRating(run.Overall()));
  }
  PrintLine(request.json ? run.AsJsonText() : run.AsText());
  return absl::OkStatus();
}

}  // namespace baghchal
