// Rules, games, and the numbering of the moves.
#include "clients/python/bindings/rows.h"
#include "engine/rules/symmetry.h"
#include "messages/python.h"
#include "protocol/formats/notation/any_position.h"
#include "protocol/formats/notation/game_text.h"
#include "protocol/formats/notation/move_text.h"
#include "protocol/formats/notation/normalise.h"
#include "protocol/formats/records/game_record.h"

namespace baghchal::python {
namespace {

std::vector<std::string> NamesOf(Bitboard points) {
  std::vector<std::string> names;
  for (const Point point : PointsOf(points)) names.push_back(FormatPoint(point));
  return names;
}

int ParseAction(const std::string& text) {
  const Move move = ValueOrThrow(ParseMove(text));
  if (kMoveOfAction[ActionOf(move)] != move) ThrowIfError(msg::move_off_the_lines(text));
  return ActionOf(move);
}

// Its text, and the points that it leaves, reaches and captures on.
using MoveFacts =
    std::tuple<std::string, std::optional<std::string>, std::string, std::optional<std::string>>;

std::vector<MoveFacts> DescribeActions() {
  std::vector<MoveFacts> facts;
  for (const Move move : kMoveOfAction) {
    auto& [text, from, to, victim] = facts.emplace_back();
    text = FormatMove(move);
    if (!move.IsPlacement()) from = FormatPoint(move.from);
    to = FormatPoint(move.to);
    if (move.IsJump()) victim = FormatPoint(move.Victim());
  }
  return facts;
}

std::vector<int> ImagesOfActions(int symmetry) {
  std::vector<int> images;
  images.reserve(kActionCount);
  for (const Move move : kMoveOfAction) images.push_back(ActionOf(kSymmetries.at(symmetry)(move)));
  return images;
}

Game Transformed(const Game& game, int symmetry) {
  Game image(kSymmetries.at(symmetry)(game.start()), game.rules(), game.start_counters());
  for (const Move move : game.moves()) image.Play(kSymmetries.at(symmetry)(move));
  return image;
}

// Accepts any spelling that a game file may use. The plain ones are tried first, for speed.
Move ReadMove(const Game& game, const std::string& text) {
  const absl::StatusOr<Move> plain = MoveReader().Read(game, text);
  if (plain.ok()) return *plain;
  Game branch = game.Branch();
  const bool is_one_move = PlayMoves(branch, SplitWords(text)).ok() && branch.moves().size() == 1;
  return is_one_move ? branch.moves().front() : ValueOrThrow(plain);
}

void Push(Game& game, const std::string& text) {
  ThrowIfError(CheckRoomForMove(game));
  game.Play(ReadMove(game, text));
}

int Peek(const Game& game) {
  if (game.moves().empty()) ThrowIfError(msg::no_move_played());
  return ActionOf(game.moves().back());
}

int Pop(Game& game) {
  const int action = Peek(game);
  game.Undo();
  return action;
}

std::optional<std::string> WinnerOf(const Game& game) {
  const std::optional<Side> winner = Winner(game.Status());
  return winner ? std::optional(FormatSide(*winner)) : std::nullopt;
}

}  // namespace

void BindGame(nb::module_& module) {
  nb::class_<Rules>(module, "Rules")
      .def("__init__",
           [](Rules* self, const OptionValues& values) {
             SetOptions(OptionsOf(*new (self) Rules()), values);
           })
      .def("options", [](Rules rules) {
        OptionValues values;
        for (const Option& option : OptionsOf(rules)) values[option.name] = option.get();
        return values;
      });

  module.def("describe_actions", DescribeActions);
  module.def("images_of_actions", ImagesOfActions);
  module.def("parse_action", ParseAction);
  module.def("fen_of", [](const Observations<const std::int8_t>& one) {
    return FormatFen(ValueOrThrow(PositionOf(RowsOf<const Observation>(one, 1).front())));
  });

  nb::class_<Game>(module, "Game")
      .def("__init__",
           [](Game* self, const std::string& text, const Rules& rules) {
             new (self) Game(ValueOrThrow(ParseGame(SplitWords(Normalise(text)), rules)));
           })
      .def("copy", [](const Game& game) { return game; })
      .def("transformed", Transformed)
      .def("rules", [](const Game& game) { return game.rules(); })
      .def("push", Push)
      .def("peek", Peek)
      .def("pop", Pop)
      .def("undo_to", &Game::UndoTo)
      .def("parse_move",
           [](const Game& game, const std::string& text) { return ActionOf(ReadMove(game, text)); })
      .def("legal_actions", [](const Game& game) { return ActionsOf(game.LegalMoves()); })
      .def("actions", [](const Game& game) { return ActionsOf(game.moves()); })
      .def("ply", [](const Game& game) { return game.moves().size(); })
      .def("is_over", &Game::IsOver)
      .def("status", [](const Game& game) { return FormatStatus(game.Status()); })
      .def("winner", WinnerOf)
      .def("result", [](const Game& game) { return GameRecord{game}.Result(); })
      .def("fen", [](const Game& game) { return FormatFen(game.position()); })
      .def("key", [](const Game& game) { return LeastIdentity(game.position()); })
      .def("start_fen", FormatStart)
      .def("turn", [](const Game& game) { return FormatSide(game.position().to_move()); })
      .def("in_hand", [](const Game& game) { return game.position().in_hand(); })
      .def("captured", [](const Game& game) { return game.position().captured(); })
      .def("tigers", [](const Game& game) { return NamesOf(game.position().tigers()); })
      .def("goats", [](const Game& game) { return NamesOf(game.position().goats()); })
      .def("text", DrawBoard)
      .def("observe", [](const Game& game, const Observations<std::int8_t>& one) {
        WriteObservation(game.position(), RowsOf<Observation>(one, 1).front());
      });
}

}  // namespace baghchal::python
