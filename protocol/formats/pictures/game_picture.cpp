#include "protocol/formats/pictures/game_picture.h"

#include <algorithm>
#include <array>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "messages/pictures.h"
#include "protocol/formats/notation/fen.h"
#include "protocol/formats/notation/move_text.h"
#include "protocol/formats/pictures/animation.h"
#include "protocol/formats/pictures/footer.h"

namespace baghchal {
namespace {

// The marks that say how good a move is, whether they are written as signs or as PGN's numbers.
std::string SignsOf(const Annotation& annotation) {
  constexpr std::array kSigns = {"!", "?", "!!", "??", "!?", "?!"};  // $1 to $6.
  std::vector<std::string> signs;
  for (int number = 0; const std::string sign : kSigns) {
    const std::array spellings = {sign, absl::StrCat("$", ++number)};
    if (std::ranges::find_first_of(annotation.marks, spellings) != annotation.marks.end())
      signs.push_back(sign);
  }
  return JoinWords(signs);
}

// "3... a1b2?" for the position after that move.
std::string LabelAt(const GameRecord& record, std::size_t plies) {
  if (plies == 0) return "Start";
  const Game& game = record.game;
  return FormatNumberedMoves(game, plies - 1, game.moves().subspan(plies - 1, 1)) +
         SignsOf(AnnotationAt(record.annotations, plies));
}

std::vector<Frame> FramesOf(const GameRecord& record, const PictureRequest& request,
                            const Diagram& last) {
  const Game& game = record.game;
  std::vector<Frame> frames;
  for (std::size_t ply = request.first_ply; ply < game.moves().size(); ++ply) {
    frames.push_back({{.position = game.positions()[ply],
                       .last_move = ply == 0 ? request.move_before : game.moves()[ply - 1],
                       .style = request.style},
                      LabelAt(record, ply)});
  }
  frames.push_back({last, LabelAt(record, game.moves().size())});
  return frames;
}

// The boards are drawn at half size, with their texts enlarged to stay readable.
PartOfPicture DrawStrip(const std::vector<Frame>& frames, std::size_t max_columns) {
  constexpr double kWidth = kBoardSize / 2.0;
  constexpr double kHeight = kWidth + 50;
  const std::size_t columns = std::min(frames.size(), max_columns);
  std::string svg;
  Coordinates corner;
  for (std::size_t number = 0; number < frames.size(); ++number) {
    const std::size_t row = number / columns;
    corner = {kWidth * static_cast<double>(number % columns), kHeight * static_cast<double>(row)};
    const auto& [diagram, label] = frames[number];
    absl::StrAppendFormat(
        &svg, "<g transform=\"translate(%s) scale(0.5)\" font-size=\"24\">\n%s</g>\n%s%s",
        FormatCoordinates(corner), DrawBoardOf(diagram),
        DrawText(corner + Coordinates(kWidth / 2, kWidth + 12), label, R"(font-weight="bold")"),
        DrawText(corner + Coordinates(kWidth / 2, kWidth + 32), DescribeGoats(diagram.position),
                 R"(font-size="13")"));
  }
  return {svg, {kWidth * static_cast<double>(columns), corner.imag() + kHeight}};
}

}  // namespace

absl::StatusOr<double> ParseSecondsPerMove(const std::string& text) {
  if (const std::optional<double> seconds = ParseReal(text, 0.1, 60)) return *seconds;
  return msg::bad_move_seconds(Printable(text));
}

absl::Status CutGame(Game& game, std::size_t plies) {
  if (plies > game.moves().size()) return msg::no_such_ply(plies, game.moves().size());
  game.UndoTo(plies);
  return absl::OkStatus();
}

absl::StatusOr<std::string> DrawGame(const GameRecord& record, const PictureRequest& request) {
  const Game& game = record.game;
  Diagram last = DiagramOf(game);
  if (game.moves().empty()) last.last_move = request.move_before;
  last.arrows = request.arrows;
  last.values = request.values;
  last.caption = request.caption;
  last.style = request.style;
  if (request.layout == PictureRequest::Layout::kBoard) return DrawDiagram(last);

  if (request.first_ply > game.moves().size())
    return msg::first_ply_after_last(request.first_ply, game.moves().size());
  const std::span<const Move> moves = game.moves().subspan(request.first_ply);
  if (moves.size() > kMaxPicturedPlies)
    return msg::too_many_plies_to_draw(WithCommas(moves.size()), WithCommas(kMaxPicturedPlies));
  const std::vector<Frame> frames = FramesOf(record, request, last);
  const bool is_strip = request.layout == PictureRequest::Layout::kStrip;
  const std::string ending = game.IsOver() ? last.state : "";
  const PartOfPicture boards =
      is_strip ? DrawStrip(frames, request.columns) : Animate(frames, ending, request.seconds);

  const BoardPainter painter(request.style);
  Footer footer(boards.size);
  if (is_strip) footer.AddHeading(ending);
  if (!request.values.empty()) footer.AddLegend(painter);
  footer.AddCaption(request.caption);
  const std::string title = moves.empty() ? FormatFen(game.position())
                                          : FormatNumberedMoves(game, request.first_ply, moves);
  return painter.File(footer.FinalSize(), title, painter.Definitions() + boards.svg + footer.svg());
}

}  // namespace baghchal
