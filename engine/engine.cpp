#include "engine/engine.h"

#include <algorithm>
#include <system_error>
#include <thread>
#include <utility>

#include "engine/eval/rule_of_thumb.h"
#include "engine/search/deepening.h"
#include "engine/system/status_macros.h"

namespace baghchal {
namespace {

// A guess by the rule of thumb has none.
std::vector<Line> WithChances(std::vector<Line> lines, const Network* network) {
  for (Line& line : lines) {
    if (line.proven) {
      line.chances = Chances::Certainly(*line.proven);
    } else if (network != nullptr) {
      line.chances = ChancesAt(network->calibration, line.score);
    }
  }
  return lines;
}

Report ReportOfFinishedGame(const Game& game) {
  const std::optional<Side> winner = Winner(game.Status());
  Report report;
  Line& line = report.lines.emplace_back();
  line.score = winner ? LossIn(0) : kDrawScore;
  line.proven = OutcomeFor(game.position().to_move(), winner);
  line.chances = Chances::Certainly(*line.proven);
  return report;
}

// Whether the tables or the rules show that no legal move wins.
bool NoMoveWins(const Game& game, const RootMoves& moves) {
  int covered = 0;
  for (const RootMove& root : moves) {
    if (root.advice && root.advice->value.outcome != Outcome::kWin &&
        (root.advice->is_exact || game.rules().repetition == Repetition::kDraw)) {
      covered += static_cast<int>(root.images.size());
    }
  }
  return covered == game.LegalMoves().size();
}

// Starts a helper for each workspace, or as many as the system allows.
std::vector<std::jthread> StartHelpers(const SearchContext& context, const RootMoves& moves,
                                       int line_count, std::span<Workspace> workspaces) {
  std::vector<std::jthread> helpers;
  try {
    for (Workspace& workspace : workspaces) {
      helpers.emplace_back([&, line_count, number = static_cast<int>(helpers.size()) + 1] {
        Deepening(context, workspace, moves, line_count).Help(number);
      });
    }
  } catch (const std::system_error&) {
    // The search is only slower without them.
  }
  return helpers;
}

}  // namespace

Engine::Engine(Clock clock) : clock_(std::move(clock)) {}

absl::StatusOr<std::unique_ptr<Engine>> Engine::Create(const EngineOptions& options, Clock clock) {
  std::unique_ptr<Engine> engine(new Engine(std::move(clock)));
  engine->options_.hash_mebibytes = 0;
  RETURN_IF_ERROR(engine->opponents_table_.Resize(1));
  RETURN_IF_ERROR(engine->Configure(options));
  return engine;
}

absl::Status Engine::Configure(const EngineOptions& options) {
  std::unique_ptr<Network> loaded;
  if (options.eval_file != options_.eval_file && options.eval_file != kBuiltInWeights) {
    ASSIGN_OR_RETURN(loaded, LoadNetwork(options.eval_file));
  }
  if (options.hash_mebibytes != options_.hash_mebibytes) {
    RETURN_IF_ERROR(table_.Resize(options.hash_mebibytes));
  }
  if (options.eval_file != options_.eval_file) {
    loaded_network_ = std::move(loaded);
    UseNetwork(loaded_network_ ? loaded_network_.get() : &BuiltInNetwork());
  }
  const EngineOptions old = std::exchange(options_, options);
  shelf_.Choose(options.tables, options.rules.blocked_goats);
  workspaces_.resize(options.threads);
  if (options.rules != old.rules || options.tables != old.tables || options.level != old.level)
    ClearHash();
  if (options.seed != old.seed) random_ = Random(options.seed != 0 ? options.seed : FreshSeed());
  return absl::OkStatus();
}

void Engine::NewGame() {
  ClearHash();
  if (options_.seed != 0) random_ = Random(options_.seed);
}

void Engine::ClearHash() {
  table_.Clear();
  opponents_table_.Clear();
  for (Workspace& workspace : workspaces_) workspace.history = {};
}

void Engine::UseNetwork(const Network* network) {
  network_ = network;
  for (Workspace& workspace : workspaces_) workspace.scores.Clear();
  ClearHash();
}

Score Engine::Evaluate(const Position& position) const {
  return network_ != nullptr ? baghchal::Evaluate(*network_, position) : RuleOfThumb(position);
}

void Engine::Experiment(const Network* network, const SearchParameters& parameters) {
  UseNetwork(network);
  parameters_ = parameters;
}

std::optional<Line> Engine::LookUp(const Game& game) {
  if (game.IsOver()) return ReportOfFinishedGame(game).best();
  const Tablebase* tables = shelf_.Use(game.rules().blocked_goats);
  if (tables == nullptr) return std::nullopt;
  const std::optional<Advice> advice =
      TableGuide(*tables, game).Consult(game.position(), 0, game.quiet_plies());
  if (!advice || !advice->is_exact) return std::nullopt;
  return Line{.score = advice->ExactScore(0).value_or(advice->Banded(0)),
              .proven = advice->value.outcome,
              .chances = Chances::Certainly(advice->value.outcome)};
}

Report Engine::Search(const Game& game, const Limits& limits, const ReportHandler& on_report,
                      const SearchControl& control) {
  const Limits own_limits = LimitsFor(options_.level, limits);
  std::optional<TimeBudget> budget =
      PlanTime(limits, game.position().to_move(), Milliseconds(options_.move_overhead_ms));
  // A level keeps its strength for as long as the clock allows at all.
  if (budget && options_.level != Level::kMax) budget->soft = budget->hard;
  Supervisor supervisor(own_limits, budget, control, clock_);

  const ReportHandler tell = on_report ? on_report : [](const Report&) {};
  Report report;
  if (game.IsOver()) {
    report = ReportOfFinishedGame(game);
    tell(report);
  } else {
    report = Think(game, own_limits, supervisor, tell);
  }
  supervisor.WaitForRelease();
  return report;
}

// A stored mate may run through a position that would now be a third occurrence.
void Engine::PrepareTable(const Game& game) {
  if (std::exchange(rules_of_table_, game.rules()) != game.rules() || game.HasRepeated()) {
    table_.Clear();
  }
  table_.StartSearch();
}

Report Engine::Think(const Game& game, const Limits& limits, Supervisor& supervisor,
                     const ReportHandler& on_report) {
  PrepareTable(game);
  const bool full_strength = options_.level == Level::kMax;
  const int line_count = full_strength ? options_.multi_pv : MoveList::kCapacity;
  RootMoves moves =
      ListRootMoves(game, limits.search_moves, options_.seed != 0 ? &random_ : nullptr);

  std::optional<TableGuide> guide;
  if (const Tablebase* tables = full_strength ? shelf_.Use(game.rules().blocked_goats) : nullptr) {
    guide.emplace(*tables, game, [&] { return supervisor.IsOutOfTime(); }).Rank(moves);
    guide->Extend(moves, line_count, limits.depth.value_or(kMaxDepth));
  }
  const SearchContext context = {game,
                                 limits,
                                 table_,
                                 supervisor,
                                 full_strength ? network_ : nullptr,
                                 guide ? &*guide : nullptr,
                                 parameters_};
  std::optional<TrapSetter> traps;
  if (guide && options_.traps) traps.emplace(context, opponents_table_, moves);

  const bool no_move_wins = NoMoveWins(game, moves);
  Deepening leader(context, workspaces_.front(), moves, line_count);
  const auto make_report = [&](int lines) {
    return Report{
        .lines = WithChances(SpellOutLines(leader.ranking(), lines), context.network),
        .selective_depth = std::max(leader.selective_depth(), 1),
        .nodes = supervisor.nodes(),
        .table_hits = guide ? guide->hits() : 0,
        .hash_permille = table_.Permille(),
        .elapsed = supervisor.Elapsed(),
        .best_is_certain =
            full_strength && (leader.ranking().front().line.score < kDrawScore || no_move_wins)};
  };
  Report report;
  {
    const std::vector<std::jthread> helpers =
        StartHelpers(context, moves, line_count,
                     std::span(workspaces_).last(full_strength ? options_.threads - 1 : 0));
    leader.Lead(traps ? &*traps : nullptr, [&] {
      report = make_report(options_.multi_pv);
      on_report(report);
    });
    supervisor.Finish();
  }
  if (full_strength && report.nodes == supervisor.nodes()) return report;

  report = make_report(line_count);
  if (!full_strength) ChooseLine(options_.level, random_, report.lines);
  if (std::ssize(report.lines) > options_.multi_pv) report.lines.resize(options_.multi_pv);
  on_report(report);
  return report;
}

}  // namespace baghchal
