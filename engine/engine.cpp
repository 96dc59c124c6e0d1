#include "engine/engine.h"

#include <algorithm>
#include <future>
#include <new>
#include <system_error>
#include <utility>

#include "absl/cleanup/cleanup.h"
#include "engine/search/deepening.h"
#include "engine/system/exceptions.h"
#include "engine/system/status_macros.h"
#include "messages/engine.h"

namespace baghchal {
namespace {

// Adds win, draw and loss chances to each line. Scores from the hand-written evaluation get none.
std::vector<Line> WithChances(std::vector<Line> lines, const Network* network) {
  for (Line& line : lines) {
    if (line.proven) {
      line.chances = Chances::Certainly(*line.proven);
    } else if (network != nullptr) {
      line.chances = ChancesAt(network->calibration, line.score);
    }
    // Until now, pressure assumed that the move draws. Allow for its chance to win or lose.
    if (TrapInfo& trap_info = line.trap_info; trap_info.pressure && !IsDrawish(line.score)) {
      const Chances chances = line.chances.value();
      trap_info.pressure = (chances.win + chances.draw * *trap_info.pressure) / Chances::kCertain;
      trap_info.trap.clear();
      trap_info.is_trap_proven = false;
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

// Given that the best move is a proven draw or loss, whether no other legal move can be better.
bool IsBestCertain(const Game& game, const RootMoves& ranking) {
  const bool best_loses = ranking.front().line.score < kDrawScore;
  int no_better = 0;
  for (const RootMove& root : ranking) {
    if (best_loses || (root.tb_hit && root.tb_hit->value.outcome != Outcome::kWin &&
                       (root.tb_hit->is_proven || game.rules().repetition == Repetition::kDraw)))
      no_better += static_cast<int>(root.symmetries.size());
  }
  return no_better == game.LegalMoves().size();
}

absl::Status CheckRequest(const Game& game, const SearchRequest& request,
                          const SearchObserver& observer) {
  const Limits& limits = request.limits;
  if (std::min({request.lines, limits.depth.value_or(1), limits.mate.value_or(1)}) < 1)
    return msg::limit_below_one();
  if (limits.IsInfinite() && !observer.should_stop) return msg::endless_search();
  if (!limits.search_moves.empty() && !game.IsOver() &&
      std::ranges::none_of(limits.search_moves, std::bind_front(&Game::IsLegal, &game)))
    return msg::no_legal_search_move();
  return absl::OkStatus();
}

// The most memory that an engine takes, apart from the weights and the tablebase, which it shares.
std::uint64_t MemoryOfEngine(const EngineOptions& options) {
  constexpr std::uint64_t kPerThread = kMebibyte / 2;  // Its ThreadData, stack and heap.
  constexpr std::uint64_t kForTraps =
      (PressureMemory::kTreeMebibytes + PressureMemory::kOpponentHashMebibytes) * kMebibyte;
  return std::max(options.hash_mebibytes, 1) * kMebibyte + kForTraps +
         std::clamp(options.threads, 1, kMaxThreads) * kPerThread;
}

void Help(const SearchContext& context, ThreadData& thread_data, const RootMoves& moves,
          int line_count, int number) try {
  IterativeDeepening(context, thread_data, moves, {line_count}).SearchAsHelper(number);
} catch (const std::bad_alloc&) {
  // The search goes on without this helper.
}

// Starts a helper for each of `threads`, or as many as the system allows.
void StartHelpers(const SearchContext& context, const RootMoves& moves, int line_count,
                  std::span<ThreadData> threads, std::vector<std::future<void>>& helpers) try {
  // If push_back threw, the destructor of its future would wait for a helper that nothing stops.
  helpers.reserve(threads.size());
  for (ThreadData& thread_data : threads) {
    const int number = static_cast<int>(helpers.size()) + 1;
    helpers.push_back(std::async(std::launch::async, [&, line_count, number] {
      Help(context, thread_data, moves, line_count, number);
    }));
  }
} catch (const std::system_error&) {
  // The search still works with fewer helpers.
} catch (const std::bad_alloc&) {
  // The same.
}

// Decides when to stop probing the tablebase. Probing the root moves may take half of the time, so
// that a slow disk leaves the other half for the search, unless the request says to wait.
class ProbeTimer {
 public:
  ProbeTimer(Supervisor& supervisor, const SearchObserver& observer, bool waits)
      : supervisor_(supervisor), observer_(observer), waits_(waits) {}

  bool MustGiveUp() const {
    if (waits_) return observer_.should_stop && observer_.should_stop();
    return probed_in_time_ ? supervisor_.IsOutOfTime() : supervisor_.IsPastHalfTime();
  }

  void StartSearch(bool all_are_probed) {
    waits_ = false;
    probed_in_time_ = all_are_probed || !supervisor_.IsPastHalfTime();
    if (!probed_in_time_) supervisor_.RestartSoftLimit();
  }

 private:
  Supervisor& supervisor_;
  const SearchObserver& observer_;
  bool waits_;
  bool probed_in_time_ = false;
};

}  // namespace

absl::StatusOr<std::unique_ptr<Engine>> Engine::Create(const EngineOptions& options, Clock clock) {
  std::unique_ptr<Engine> engine(new Engine(std::move(clock)));
  RETURN_IF_ERROR(engine->pressure_memory_.Allocate());
  RETURN_IF_ERROR(engine->Configure(options));
  return engine;
}

absl::StatusOr<std::vector<std::unique_ptr<Engine>>> Engine::CreateMany(
    const EngineOptions& options, int count, int max_count) {
  if (count < 0) return msg::negative_engine_count();
  const std::uint64_t bytes_each = MemoryOfEngine(options);
  const std::uint64_t bytes_shared = options.tablebase ? BlockCache::kBytes : 0;
  if (count == 0) {
    const std::uint64_t room =
        std::max<std::uint64_t>(AvailableMemory(), bytes_shared) - bytes_shared;
    const int that_fit = static_cast<int>(room / (bytes_each + bytes_each / 8));
    count =
        std::max(std::min({CoreCount() / std::max(options.threads, 1), that_fit, max_count}), 1);
  }
  RETURN_IF_ERROR(CheckMemoryAvailable(bytes_shared + count * bytes_each));
  std::vector<std::unique_ptr<Engine>> engines(count);
  for (std::unique_ptr<Engine>& engine : engines) {
    ASSIGN_OR_RETURN(engine, Create(options));
  }
  return engines;
}

absl::Status Engine::Configure(const EngineOptions& options) {
  if (options.threads < 1 || options.threads > kMaxThreads) return msg::bad_thread_count();
  if (options.hash_mebibytes < 1) return msg::hash_too_small();
  RETURN_IF_ERROR(CatchExceptions([&] {
    threads_.reserve(options.threads);
    const bool is_resized = options.hash_mebibytes != options_.hash_mebibytes;
    return is_resized ? tt_.Resize(options.hash_mebibytes) : absl::OkStatus();
  }));
  threads_.resize(options.threads);
  const EngineOptions old = std::exchange(options_, options);
  if (options_.network != old.network) {
    for (ThreadData& thread_data : threads_) thread_data.scores.Clear();
  }
  if (options_.network != old.network || options_.tablebase != old.tablebase) ClearHash();
  if (options_.seed != old.seed) random_ = Random(options_.seed != 0 ? options_.seed : FreshSeed());
  return absl::OkStatus();
}

void Engine::NewGame() {
  ClearHash();
  if (options_.seed != 0) random_ = Random(options_.seed);
}

void Engine::ClearHash() {
  tt_.Clear();
  pressure_memory_.opponent_tt.Clear();
  for (ThreadData& thread_data : threads_) thread_data.history = {};
}

const Network* Engine::network() const {
  if (options_.network) return options_.network.get();
  return HasBuiltInWeights() ? &BuiltInNetwork() : nullptr;
}

const Tablebase* Engine::TablebaseFor(const Game& game) const {
  const Tablebase* tablebase = options_.tablebase.get();
  return tablebase && tablebase->Require(game.rules().blocked_goats) ? tablebase : nullptr;
}

absl::StatusOr<std::optional<Line>> Engine::LookUp(const Game& game) const {
  return CatchExceptions([&]() -> absl::StatusOr<std::optional<Line>> {
    if (game.IsOver()) return ReportOfFinishedGame(game).best();
    const Tablebase* tablebase = TablebaseFor(game);
    const std::optional<TablebaseHit> tb_hit =
        tablebase ? TablebaseProber(*tablebase, game).ProbeRoot() : std::nullopt;
    if (!tb_hit || !tb_hit->is_proven) return std::nullopt;
    return tb_hit->AsLine();
  });
}

absl::StatusOr<std::optional<Report>> Engine::LookUpMoves(const Game& game, int lines) const {
  return CatchExceptions([&]() -> absl::StatusOr<std::optional<Report>> {
    if (game.IsOver()) return ReportOfFinishedGame(game);
    const Tablebase* tablebase = TablebaseFor(game);
    if (tablebase == nullptr) return std::nullopt;
    RootMoves moves = ListRootMoves(game, {}, nullptr);
    TablebaseProber(*tablebase, game).Rank(moves, network());
    for (RootMove& root : moves) {
      if (!root.is_proven()) return std::nullopt;
      const Move move = root.move();
      root.line = root.tb_hit->AsLine();
      root.line.moves = {move};
      root.line.depth = 1;
    }
    return Report{.lines = ExpandSymmetricLines(moves, lines)};
  });
}

absl::StatusOr<Report> Engine::Search(const Game& game, const SearchRequest& request,
                                      const SearchObserver& observer) {
  RETURN_IF_ERROR(CheckRequest(game, request, observer));
  return CatchExceptions([&]() -> absl::StatusOr<Report> {
    if (!game.IsOver()) return ThinkWhileMemoryLasts(game, request, observer);
    const Report report = ReportOfFinishedGame(game);
    if (observer.on_report) observer.on_report(report);
    return report;
  });
}

absl::StatusOr<Report> Engine::SearchOrCancel(const Game& game, const SearchRequest& request,
                                              const SearchObserver& observer) {
  absl::StatusOr<Report> report = Search(game, request, observer);
  if (observer.should_stop && observer.should_stop()) return msg::search_cancelled();
  return report;
}

Report Engine::ThinkWhileMemoryLasts(const Game& game, const SearchRequest& request,
                                     const SearchObserver& observer) {
  Report report;
  try {
    Think(game, request, observer, threads_, report);
    return report;
  } catch (const std::bad_alloc&) {
    // Unwinding has stopped the helpers and freed what the search held.
  }
  try {
    if (report.lines.empty()) {  // No depth was finished, so try the smallest search.
      SearchRequest smallest = request;
      smallest.limits.depth = 1;
      smallest.traps = smallest.full_trap_info = false;
      Think(game, smallest, {}, std::span(threads_).first(1), report);
    }
    report.ran_out_of_memory = true;
    if (observer.on_report) observer.on_report(report);
  } catch (const std::bad_alloc&) {
    if (report.lines.empty()) throw;
    report.ran_out_of_memory = true;
  }
  return report;
}

void Engine::Think(const Game& game, const SearchRequest& request, const SearchObserver& observer,
                   std::span<ThreadData> threads, Report& report) {
  // 1. Start the clock. A weak level may use the whole hard limit, to keep its strength constant.
  const bool full_strength = request.level == Level::kMax;
  const Limits limits = LimitsFor(request.level, request.limits);
  std::optional<TimeBudget> budget =
      PlanTime(limits, game.position(), Milliseconds(request.move_overhead_ms));
  if (budget && !full_strength) budget->soft = budget->hard;
  Supervisor supervisor(limits, budget, observer, clock_);
  const Evaluator evaluator = network() != nullptr ? request.evaluator : Evaluator::kHandWritten;
  const std::tuple conditions(game.rules(), request.level, evaluator);
  if (std::exchange(tt_conditions_, conditions) != conditions) ClearHash();
  tt_.StartSearch();

  // 2. List the root moves, and look them up. A weak level needs every move's score to pick from.
  const int line_count = full_strength ? request.lines : MoveList::kCapacity;
  Random* const random = options_.seed != 0 ? &random_ : nullptr;
  RootMoves moves = ListRootMoves(game, limits.search_moves, random);
  ProbeTimer probe_timer(supervisor, observer, request.waits_for_tablebase);
  std::optional<TablebaseProber> prober;
  bool all_are_probed = false;
  if (const Tablebase* tablebase = full_strength ? TablebaseFor(game) : nullptr) {
    prober.emplace(*tablebase, game, [&] { return probe_timer.MustGiveUp(); });
    all_are_probed = prober->Rank(moves, network());
    probe_timer.StartSearch(all_are_probed);
  }
  const bool uses_network = full_strength && evaluator == Evaluator::kNetwork;
  const SearchContext context = {game,
                                 limits,
                                 tt_,
                                 supervisor,
                                 uses_network ? network() : nullptr,
                                 prober ? &*prober : nullptr,
                                 options_.parameters,
                                 StyleOf(request.level)};
  // Setting traps with some moves unprobed could prefer an estimated draw to a proven one.
  // Where blocks are fetched, the caller proves the move afterwards.
  const bool is_partly_probed = prober && prober->hits() > 0 && !all_are_probed &&
                                !options_.tablebase->Fetches(game.rules().blocked_goats);
  std::optional<TrapSetter> traps;
  if (request.traps && uses_network && !limits.mate && !is_partly_probed)
    traps.emplace(context, pressure_memory_, moves, line_count == 1 ? random : nullptr);

  // 3. Search, and report each depth.
  IterativeDeepening main_search(
      context, threads.front(), moves,
      {line_count, traps ? &*traps : nullptr, request.full_trap_info && uses_network});
  const auto make_report = [&](int lines) {
    return Report{
        .lines = WithChances(ExpandSymmetricLines(main_search.ranking(), lines), context.network),
        .selective_depth = std::max(main_search.selective_depth(), 1),
        .nodes = supervisor.nodes(),
        .tablebase_hits = prober ? prober->hits() : 0,
        .hash_permille = tt_.Permille(),
        .elapsed = supervisor.Elapsed(),
        .best_is_certain = full_strength && IsBestCertain(game, main_search.ranking())};
  };
  std::vector<std::future<void>> helpers;
  {
    const absl::Cleanup stop_helpers = [&] { supervisor.Finish(); };
    if (full_strength && kHasThreads)
      StartHelpers(context, moves, line_count, threads.subspan(1), helpers);
    main_search.SearchAsMain([&] {
      report = make_report(request.lines);
      if (observer.on_report) observer.on_report(report);
    });
  }
  for (std::future<void>& helper : helpers) helper.get();
  if (full_strength && report.nodes == supervisor.nodes()) return;

  // 4. Report once more, with the unfinished depth or the move that a weak level picks.
  report = make_report(line_count);
  if (!full_strength) ChooseLine(request.level, game.position(), random_, report.lines);
  if (std::ssize(report.lines) > request.lines) report.lines.resize(request.lines);
  if (observer.on_report) observer.on_report(report);
}

}  // namespace baghchal
