// Ratings and matches, played by the code of baghchal-match.
#include "clients/python/bindings/binding.h"
#include "clients/python/bindings/move_exchange.h"
#include "clients/python/bindings/task.h"
#include "tuning/match/ladder_run.h"
#include "tuning/match/standings/remarks.h"
#include "tuning/match/tournament.h"
#include "tuning/players/level_player.h"

namespace baghchal::python {
namespace {

// The summary as JSON and as text, and the games in order.
using Results = std::tuple<std::string, std::string, std::vector<GameRecord>>;

// It plays once. Each player's `words` are those that follow --engine.
class Runner {
 public:
  Runner(int games, int seed, int concurrency, const std::string& tables,
         const std::optional<std::string>& folder)
      : request_{.settings = {.games_per_pairing = games, .seed = seed},
                 .tables = tables,
                 .concurrency = concurrency,
                 .folder = folder} {}

  void AddProgram(const std::vector<std::string>& words) {
    SearchLimits& limits = Add(words).limits;
    if (limits.IsEmpty()) ThrowIfError(limits.Set("tc", kDefaultTimeControl));
  }

  void AddLevel(const std::vector<std::string>& words, const std::string& name) {
    Level level{};
    const Option option = LevelOption(level);
    ThrowIfError(option.set(name));
    EngineSpec& spec = Add(words);
    spec.options = {{option.name, option.get()}};  // So that another level cannot resume its games.
    if (spec.limits.IsEmpty()) spec.limits.nodes = kLadderNodes;
    spec.make_player = [level](const EngineSpec& own) {
      return std::make_unique<LevelPlayer>(level, own.should_stop);
    };
  }

  // Its questions carry its place among the players.
  void AddFunction(const std::vector<std::string>& words) {
    const int number = static_cast<int>(request_.settings.engines.size());
    Add(words).make_player = [this, number](const EngineSpec&) {
      return std::make_unique<PythonPlayer>(exchange_, number);
    };
  }

  Results Rate(Task& task) {
    const absl::Cleanup on_exit = [this] { exchange_.Close(); };
    task_ = &task;
    LadderRun run(ValueOrThrow(PlanLadderRun(request_, log_)), log_, Host(),
                  std::bind_front(&Runner::Keep, this));
    ThrowIfError(run.Open());
    ThrowIfError(run.Play(absl::OkStatus));
    ThrowIfError(run.Finish());
    return {run.Summary(true), run.Summary(false), TakeRecords()};
  }

  Results Match(const Rules& rules, const std::string& openings, Task& task) {
    const absl::Cleanup on_exit = [this] { exchange_.Close(); };
    task_ = &task;
    request_.settings.rules = rules;
    request_.openings = openings;
    const MatchPlan plan = ValueOrThrow(PlanMatch(request_, log_));
    ResultRecorder recorder(plan.request, std::bind_front(&Runner::Keep, this));
    ThrowIfError(recorder.Open(plan.openings, plan.tables.get()));
    ThrowIfError(Tournament(plan, recorder, log_, Host()).Play());
    ThrowIfError(recorder.Finish());
    ThrowIfError(CheckAllHaveMoved(recorder.standings().board()));
    return {recorder.Summary(true), recorder.Summary(false), TakeRecords()};
  }

  std::vector<std::tuple<int, int, Game>> TakeQuestions(double seconds) {
    std::vector<std::tuple<int, int, Game>> questions;
    for (auto& [player, seed, game] : exchange_.Take(std::chrono::duration<double>(seconds)))
      questions.emplace_back(player, seed, std::move(game));
    return questions;
  }

  // Each is a move, with the microseconds that it took.
  void GiveAnswers(const std::vector<std::pair<std::string, std::int64_t>>& moves) {
    std::vector<Answer> answers;
    answers.reserve(moves.size());
    for (const auto& [move, elapsed] : moves)
      answers.push_back({.move = move, .cost = {.elapsed = std::chrono::microseconds(elapsed)}});
    exchange_.Give(answers);
  }

 private:
  EngineSpec& Add(const std::vector<std::string>& words) {
    EngineSpec& spec = request_.settings.engines.emplace_back(ValueOrThrow(ParseEngineSpec(words)));
    spec.should_stop = [this] { return task_->is_stopped.load(); };
    return spec;
  }

  RunHost Host() {
    const auto close_if_stopped = [this] {
      if (task_->is_stopped) exchange_.Close();
    };
    // A level's short search never asks whether to stop, so no game may begin after a stop either.
    return {.after_game = [this] { task_->ThrowIfStopped(); },
            .on_tick = close_if_stopped,
            .run_workers = std::bind_front(&MoveExchange::RunWorkers, &exchange_)};
  }

  void Keep(const GameResult& result) {
    if (result.record) records_.emplace(result.fixture.number, *result.record);
    task_->progress = static_cast<double>(records_.size()) / request_.settings.games_per_pairing;
  }

  std::vector<GameRecord> TakeRecords() {
    std::vector<GameRecord> records;
    records.reserve(records_.size());
    for (auto& [number, record] : records_) records.push_back(std::move(record));
    return records;
  }

  MatchRequest request_;
  DialogueLog log_;
  MoveExchange exchange_;
  Task* task_ = nullptr;
  std::map<std::int64_t, GameRecord> records_;  // By number.
};

}  // namespace

void BindRunner(nb::module_& module) {
  module.attr("LADDER_NODES") = kLadderNodes;
  module.attr("LADDER_MOVE_LIMIT") = kLadderMoveLimit;
  module.attr("MATCH_MOVE_LIMIT") = kDefaultMatchMoveLimit;
  module.attr("MAX_CONCURRENCY") = kMaxConcurrency;
  module.attr("MAX_GAMES") = kMaxGames;
  module.attr("MAX_RATED_GAMES") = kMaxRatedGames;
  module.def("has_games", StoredMatch::HasGames);
  module.def("interval_of_share", [](int hits, int trials) {
    const auto [low, high] = IntervalOfShare(hits, trials);
    return std::pair(low, high);
  });
  module.def("is_level", [](const std::string& text) {
    Level level{};
    return LevelOption(level).set(text).ok();
  });

  nb::class_<Runner>(module, "Runner")
      .def(nb::init<int, int, int, const std::string&, const std::optional<std::string>&>(),
           nb::arg("games"), nb::arg("seed"), nb::arg("concurrency"), nb::arg("tables"),
           nb::arg("folder").none())
      .def("add_program", &Runner::AddProgram)
      .def("add_level", &Runner::AddLevel)
      .def("add_function", &Runner::AddFunction)
      .def("rate", &Runner::Rate, WithoutGil())
      .def("match", &Runner::Match, WithoutGil())
      .def("take_questions", &Runner::TakeQuestions, WithoutGil())
      .def("give_answers", &Runner::GiveAnswers);
}

}  // namespace baghchal::python
