// The stateless step. Its calls are short, so they keep the GIL.
#include "clients/python/arrays/states.h"

#include "clients/python/bindings/rows.h"
#include "engine/system/resources.h"
#include "protocol/formats/notation/game_text.h"

namespace baghchal::python {
namespace {

// `actions` and `observations` may be empty.
void StepAll(const Rules& rules, const Array<const State>& states,
             const Array<const std::int64_t>& actions, const Array<State>& next_states,
             const Observations<std::int8_t>& observations, const Masks& masks,
             const Array<float>& rewards, const Array<std::int8_t>& endings) {
  const std::size_t count = states.shape(0);
  static const int cores = CoreCount();  // Finding it takes longer than a step.
  ThrowIfError(StepStates(rules, cores, RowsOf<const State>(states, count),
                          RowsOf<const std::int64_t>(actions, actions.size() == 0 ? 0 : count),
                          {RowsOf<State>(next_states, count),
                           RowsOf<Observation>(observations, observations.size() == 0 ? 0 : count),
                           RowsOf<ActionMask>(masks, count), RowsOf<float>(rewards, count),
                           RowsOf<GameStatus>(endings, count)}));
}

void ObserveStates(const Array<const State>& state_array, const Observations<std::int8_t>& array) {
  const auto states = RowsOf<const State>(state_array, state_array.shape(0));
  const auto observations = RowsOf<Observation>(array, states.size());
  for (std::size_t i = 0; i < states.size(); ++i) {
    if (!Position::IsIdentity(states[i])) ThrowIfError(msg::in_state(i, msg::bad_state(states[i])));
    WriteObservation(Position::FromIdentity(states[i]), observations[i]);
  }
}

// The index is the GameStatus. It leaves out that of a game that goes on.
std::vector<std::string> EndingNames() {
  std::vector<std::string> names;
  for (int status = 1; status <= static_cast<int>(GameStatus::kMoveLimit); ++status)
    names.push_back(FormatStatus(static_cast<GameStatus>(status)));
  return names;
}

}  // namespace

void BindStates(nb::module_& module) {
  module.attr("MAX_STATE_MOVE_LIMIT") = kMaxStateMoveLimit;
  module.attr("IDENTITY_BITS") = Position::kIdentityBits;
  module.def("ending_names", EndingNames);
  module.def("state_of", StateOf);
  module.def("game_of_state",
             [](State state, const Rules& rules) { return ValueOrThrow(GameOf(state, rules)); });
  module.def("step_states", StepAll);
  module.def("observe_states", ObserveStates);
  module.def("sample_actions", [](const Array<const bool, kActionCount>& masks, std::uint64_t seed,
                                  const Array<std::int64_t>& actions) {
    SampleActions(RowsOf<const ActionMask>(masks, masks.shape(0)), seed,
                  RowsOf<std::int64_t>(actions, masks.shape(0)));
  });
}

}  // namespace baghchal::python
