// An outside engine, spoken to as baghchal-match speaks to it.
#include <unistd.h>

#include "clients/python/bindings/binding.h"
#include "clients/python/bindings/task.h"
#include "messages/players.h"
#include "messages/python.h"
#include "protocol/formats/notation/game_text.h"
#include "protocol/formats/notation/move_text.h"
#include "protocol/formats/reports/json.h"
#include "tuning/players/identify.h"
#include "tuning/players/program_player.h"

namespace baghchal::python {
namespace {

// An engine may end its line with a move that is illegal, or with other words.
std::vector<Move> LegalStartOf(Words words, Game game) {
  std::vector<Move> moves;
  for (const std::string& word : words) {
    const absl::StatusOr<Move> move = ParseLegalMove(game, word);
    if (!move.ok()) break;
    game.Play(moves.emplace_back(*move));
  }
  return moves;
}

template <typename T>
Json OrNull(const std::optional<T>& value) {
  return value ? Json(*value) : Json();
}

Json ValueAsJson(const Answer& answer) {
  return {{"score", answer.score ? ScoreAsJson(*answer.score) : Json()},
          {"depth", OrNull(answer.cost.depth)}};
}

std::string AnswersAsJson(const Game& game, const std::vector<Answer>& answers) {
  const Answer& best = answers.front();
  Json json = ValueAsJson(best);
  json.update({{"bestmove", best.move},
               {"nodes", OrNull(best.cost.nodes)},
               {"time_ms", ToMilliseconds(*best.cost.elapsed)},
               {"lines", Json::array()}});
  for (const Answer& answer : answers) {
    const std::vector<Move> pv = LegalStartOf(answer.pv, game.Branch());
    if (pv.empty()) continue;
    Json line = {{"move", FormatMove(pv.front())}, {"pv", MovesAsJson(pv)}};
    line.update(ValueAsJson(answer));
    json["lines"].push_back(line);
  }
  return Dump(json);
}

// Each call has the words that follow --engine, since Python keeps the options. After a fault or a
// stop the engine is killed, and the next call starts it again. Threads take turns through a lock
// in Python, but a second Ctrl-C releases that while the call still runs, so there is one here too.
class SharedProgram {
 public:
  ~SharedProgram() {
    // In a forked process, the engine is still the parent's.
    if (getpid() != owner_) std::ignore = player_.release();
  }

  // Returns the engine's name and options.
  std::pair<std::string, OptionValues> Start(const std::vector<std::string>& words,
                                             const Task& task) {
    const Turn turn(*this, task);
    Prepare(ValueOrThrow(ParseEngineSpec(words)), rules_);
    return {player_->info().name, player_->info().options};
  }

  // A `seed` starts a new game first.
  std::string Search(const std::vector<std::string>& words, const Game& game, int lines,
                     std::optional<int> seed, const Task& task) {
    if (game.IsOver()) ThrowIfError(msg::no_move_to_play(DescribeEnding(game.Status())));
    const Turn turn(*this, task);
    const EngineSpec spec = ValueOrThrow(ParseEngineSpec(words));
    Prepare(spec, game.rules());
    if (seed) ThrowIfError(Named(player_->NewGame(*seed)));
    constexpr std::chrono::seconds kGrace{10};
    constexpr std::chrono::hours kUnlimited{24 * 365};
    const Duration timeout = spec.limits.move_time ? *spec.limits.move_time + kGrace : kUnlimited;
    const auto answers = player_->Analyse(game, spec.limits.ToLimits(), lines, timeout);
    ThrowIfError(Named(answers.status()));
    return AnswersAsJson(game, *answers);
  }

  void Quit(const Task& task) {
    const Turn turn(*this, task);
    player_.reset();
  }

 private:
  struct Turn {
    SharedProgram& program;
    const std::lock_guard<std::mutex> lock{program.mutex_};

    Turn(SharedProgram& owner, const Task& task) : program(owner) { program.task_ = &task; }
    ~Turn() { program.task_ = nullptr; }
  };

  void Prepare(EngineSpec spec, const Rules& rules) {
    // Only the destructor has no task. It holds the GIL, so it must not wait long for the engine.
    spec.should_stop = [this] { return task_ == nullptr || task_->is_stopped; };
    if (!player_ || !player_->is_running()) {
      player_ = std::make_unique<ProgramPlayer>(spec, rules, log_);
      ThrowIfError(player_->Start());
    } else if (rules != rules_ || spec.options != player_->spec().options) {
      ThrowIfError(Named(player_->Configure(rules, spec.options)));
    } else {
      return;
    }
    rules_ = rules;
    // An engine with no options for the rules is taken to play by the usual ones.
    spec.info = player_->info();
    spec.name = spec.NameOrCommand();
    for (const auto& [name, usual] : OptionsFor(Rules())) {
      if (std::ranges::count(OptionsFor(rules), std::pair(name, usual)) > 0)
        std::erase(spec.info.not_offered, name);
    }
    WarnOfMissingOptions(spec);
  }

  absl::Status Named(const absl::Status& status) {
    if (status.ok()) return status;
    const std::string& command = player_->spec().command;
    if (!absl::IsCancelled(status)) PrintErrorOutput(command, player_->Kill());
    return msg::in_engine(Printable(command), status);
  }

  const int owner_ = getpid();
  std::mutex mutex_;
  const Task* task_ = nullptr;
  DialogueLog log_;
  Rules rules_;
  std::unique_ptr<ProgramPlayer> player_;
};

}  // namespace

void BindProgram(nb::module_& module) {
  nb::class_<SharedProgram>(module, "Program")
      .def(nb::init<>())
      .def("start", &SharedProgram::Start, WithoutGil())
      .def("search", &SharedProgram::Search, nb::arg("words"), nb::arg("game"), nb::arg("lines"),
           nb::arg("seed").none(), nb::arg("task"), WithoutGil())
      .def("quit", &SharedProgram::Quit, WithoutGil());
}

}  // namespace baghchal::python
