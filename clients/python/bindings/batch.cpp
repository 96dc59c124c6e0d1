// The batched environment. Its calls are short, so they keep the GIL and need no lock.
#include "clients/python/arrays/game_batch.h"
#include "clients/python/bindings/rows.h"
#include "messages/python.h"

namespace baghchal::python {
namespace {

void Reset(GameBatch& batch, const Observations<std::int8_t>& observations, const Masks& masks) {
  batch.Reset(RowsOf<Observation>(observations, batch.size()),
              RowsOf<ActionMask>(masks, batch.size()));
}

void Step(GameBatch& batch, const Array<const std::int64_t>& actions,
          const Observations<std::int8_t>& observations, const Masks& masks,
          const Array<float>& rewards, const Array<bool>& have_ended) {
  Check(batch.Step(RowsOf<const std::int64_t>(actions, batch.size()),
                   RowsOf<Observation>(observations, batch.size()),
                   RowsOf<ActionMask>(masks, batch.size()), RowsOf<float>(rewards, batch.size()),
                   RowsOf<bool>(have_ended, batch.size())));
}

}  // namespace

void BindBatch(nb::module_& module) {
  nb::class_<GameBatch>(module, "GameBatch")
      .def(nb::init<int, const Rules&>())
      .def("game", [](const GameBatch& batch, std::size_t index) { return batch.game(index); })
      .def("set_game",
           [](GameBatch& batch, std::size_t index, const Game& game) {
             if (game.start() != Position() || game.IsOver()) Check(msg::not_a_game_of_a_batch());
             batch.SetGame(index, game);
           })
      .def("step", Step)
      .def("reset", Reset)
      .def("sample_actions",
           [](const GameBatch& batch, std::uint64_t seed, const Array<std::int64_t>& actions) {
             batch.SampleActions(seed, RowsOf<std::int64_t>(actions, batch.size()));
           });
}

}  // namespace baghchal::python
