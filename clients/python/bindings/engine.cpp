// Playing, analysing and reviewing. Results go to Python as the JSON of the shell commands.
#include "clients/python/arrays/encoding.h"
#include "clients/python/bindings/binding.h"
#include "clients/python/bindings/task.h"
#include "engine/study/move_values.h"
#include "engine/study/playout.h"
#include "messages/options.h"
#include "messages/python.h"
#include "protocol/bci/go_command.h"
#include "protocol/formats/notation/game_text.h"
#include "protocol/formats/reports/json.h"
#include "protocol/formats/reports/review_pgn.h"
#include "protocol/formats/reports/tree_data.h"

namespace baghchal::python {
namespace {

// `go` has the words that follow "go" in BCI.
Limits LimitsOf(const std::vector<std::string>& go) {
  return ValueOrThrow(ParseGo(go, kDialects.front())).limits;
}

// Threads take turns through a lock in Python, where Ctrl-C can interrupt the wait. The mutex here
// is needed because a second Ctrl-C releases that lock while the call is still running.
class SharedEngine {
 public:
  SharedEngine(const OptionValues& options, const std::optional<std::filesystem::path>& tables,
               const std::optional<std::filesystem::path>& weights) {
    SetOptions(OptionsOf(settings_), options);
    const auto on_fault = [this](const absl::Status& fault) {
      notes_.Add(msg::table_dropped(fault));
    };
    if (tables)
      settings_.engine.tablebase =
          std::make_shared<Tablebase>(*tables, TablebaseObserver{on_fault});
    if (weights) settings_.engine.network = ValueOrThrow(LoadNetwork(*weights));
    engine_ = ValueOrThrow(Engine::Create(settings_.engine));
  }

  void NewGame(const OptionValues& options) {
    const std::lock_guard lock(mutex_);
    SetOptions(OptionsOf(settings_), options);
    ThrowIfError(engine_->Configure(settings_.engine));
    engine_->NewGame();
  }

  int Play(const Game& game, const OptionValues& options, const std::vector<std::string>& go,
           const Task& task) {
    if (game.IsOver()) ThrowIfError(msg::no_move_to_play(DescribeEnding(game.Status())));
    const std::lock_guard lock(mutex_);
    return ActionOf(Search(game, RequestFor(options, go), task).BestMove());
  }

  // It clears the transposition table, so that its result does not depend on earlier calls.
  std::string Analyse(const Game& game, const OptionValues& options,
                      const std::vector<std::string>& go, const Task& task) {
    const std::lock_guard lock(mutex_);
    SearchRequest request = RequestFor(options, go);
    request.full_trap_info = true;
    engine_->ClearHash();
    Report report = Search(game, request, task);
    ThrowIfError(PlayOutBestLine(*engine_, game, report, task.ShouldStop()));
    return AnalysisAsJson({}, game, report);
  }

  // A line of JSON for each position.
  std::vector<std::string> Tree(const Game& game, TreeRequest request,
                                const std::vector<std::string>& go, const Task& task) {
    const std::lock_guard lock(mutex_);
    if (!go.empty()) request.limits = LimitsOf(go);
    request.should_stop = task.ShouldStop();
    const OpeningTree tree = ValueOrThrow(GrowTree({&engine_, 1}, game, request));
    std::vector<std::string> lines;
    for (const TreeNode& node : tree.nodes) {
      task.ThrowIfStopped();
      if (tree.IsListed(node)) lines.push_back(TreeNodeAsJson(tree, node));
    }
    return lines;
  }

  std::vector<MoveValue> Values(const Game& game, const Task& task) {
    const std::lock_guard lock(mutex_);
    return ValueOrThrow(ValueEveryMove(*engine_, game, {}, task.ShouldStop()));
  }

  // As JSON, as text and as PGN.
  std::tuple<std::string, std::string, std::string> Review(const GameRecord& record,
                                                           const std::vector<std::string>& go,
                                                           const Task& task) {
    const std::lock_guard lock(mutex_);
    const Limits limits = go.empty() ? Limits{.nodes = kStudyNodes} : LimitsOf(go);
    const ReviewedGame review =
        ValueOrThrow(ReviewInFull(*engine_, record, limits, task.ShouldStop()));
    return {ReviewAsJson(review), ReviewedMovesAsText(review), ReviewAsPgn(review)};
  }

  // Warnings about the tables.
  std::vector<Note> TakeNotes() { return notes_.Take(); }

 private:
  SearchRequest RequestFor(const OptionValues& options, const std::vector<std::string>& go) const {
    Settings settings = settings_;
    SetOptions(OptionsOf(settings), options);
    settings.search.limits = LimitsOf(go);
    settings.search.waits_for_tablebase = true;
    return settings.search;
  }

  Report Search(const Game& game, const SearchRequest& request, const Task& task) {
    return ValueOrThrow(engine_->SearchOrCancel(game, request, {.should_stop = task.ShouldStop()}));
  }

  Notes notes_;
  std::mutex mutex_;
  Settings settings_;
  std::unique_ptr<Engine> engine_;
};

}  // namespace

void BindEngine(nb::module_& module) {
  using Path = const std::optional<std::filesystem::path>&;
  module.attr("MAX_TREE_PLIES") = kMaxTreePlies;
  nb::class_<TreeRequest>(module, "TreeRequest")
      .def("__init__", [](TreeRequest* self, int plies, const std::string& repertoire, int best,
                          bool first_losses) {
        new (self) TreeRequest{plies, std::nullopt, best, first_losses};
        if (!repertoire.empty()) self->repertoire = repertoire == "goats" ? kGoats : kTigers;
      });
  nb::class_<SharedEngine>(module, "Engine")
      .def(nb::init<const OptionValues&, Path, Path>(), nb::arg("options"),
           nb::arg("tables").none(), nb::arg("weights").none())
      .def("new_game", &SharedEngine::NewGame)
      .def("play", &SharedEngine::Play, WithoutGil())
      .def("analyse", &SharedEngine::Analyse, WithoutGil())
      .def("tree", &SharedEngine::Tree, WithoutGil())
      .def("values", &SharedEngine::Values, WithoutGil())
      .def("review", &SharedEngine::Review, WithoutGil())
      .def("take_notes", &SharedEngine::TakeNotes);
}

}  // namespace baghchal::python
