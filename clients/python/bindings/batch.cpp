// The batched environment. Its calls are short, so they keep the GIL and need no lock.
#include "clients/python/arrays/game_batch.h"
#include "clients/python/bindings/rows.h"

namespace baghchal::python {
namespace {

void ConstructBatch(GameBatch* batch, std::size_t size,
                    const std::vector<GameBatch::Start>& starts) {
  const auto is_playable = [](const GameBatch::Start& start) {
    const auto& [game, plies] = start;
    return !game.IsOver() && plies >= 0 && plies <= std::ssize(game.moves());
  };
  if (starts.empty() || !std::ranges::all_of(starts, is_playable))
    ThrowIfError(msg::not_a_game_of_a_batch());
  new (batch) GameBatch(size, starts);
}

// With no actions, it starts every game again.
void StepGames(GameBatch& batch, const Array<const std::int64_t>& actions, bool may_pass,
               const Observations<std::int8_t>& observations, const Masks& masks,
               const Array<float>& rewards, const Array<bool>& have_ended,
               const Array<State>& reached) {
  const std::size_t size = batch.size();
  const BatchArrays out = {RowsOf<Observation>(observations, size), RowsOf<ActionMask>(masks, size),
                           RowsOf<float>(rewards, size), RowsOf<bool>(have_ended, size),
                           RowsOf<State>(reached, size)};
  if (actions.size() == 0) return batch.Reset(out);
  ThrowIfError(batch.Step(RowsOf<const std::int64_t>(actions, size), may_pass, out));
}

void WriteStates(const GameBatch& batch, const Array<State>& array) {
  const std::span<State> states = RowsOf<State>(array, batch.size());
  for (std::size_t i = 0; i < states.size(); ++i) states[i] = StateOf(batch.game(i));
}

}  // namespace

void BindBatch(nb::module_& module) {
  module.attr("PASS") = GameBatch::kPass;
  nb::class_<GameBatch>(module, "GameBatch")
      .def("__init__", ConstructBatch)
      .def("game", [](const GameBatch& batch, std::size_t index) { return batch.game(index); })
      .def("start_plies", &GameBatch::start_plies)
      .def("last_finished", &GameBatch::LastFinished)
      .def("write_states", WriteStates)
      .def("step", StepGames)
      .def("sample_actions",
           [](const GameBatch& batch, std::uint64_t seed, const Array<std::int64_t>& actions) {
             batch.SampleActions(seed, RowsOf<std::int64_t>(actions, batch.size()));
           });
}

}  // namespace baghchal::python
