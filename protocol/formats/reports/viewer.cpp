#include "protocol/formats/reports/viewer.h"

#include <cmath>

#include "absl/strings/escaping.h"
#include "absl/strings/str_replace.h"
#include "protocol/formats/notation/game_text.h"
#include "protocol/formats/pictures/diagram.h"
#include "protocol/formats/records/move_comment.h"
#include "protocol/formats/reports/ending.h"
#include "protocol/formats/reports/review_text.h"

namespace baghchal {
namespace {

constexpr const char* kViewerStyle =
#include "viewer.css.inc"
    ;
constexpr const char* kViewerScript =
#include "viewer.js.inc"
    ;

// The viewer numbers the points in reading order, from a5.
int CellOf(Point point) { return 5 * (4 - RankOf(point)) + FileOf(point); }

Json CellsOf(Move move) {
  if (move.IsPlacement()) return {{"to", CellOf(move.to)}};
  Json cells = {{"from", CellOf(move.from)}, {"to", CellOf(move.to)}};
  if (move.IsJump()) cells["over"] = CellOf(move.Victim());
  return cells;
}

Json StepOf(const Position& position, const Assessment& value, const std::string& name,
            const std::string& comment) {
  std::string board(25, '.');
  for (const Point point : PointsOf(position.goats())) board[CellOf(point)] = 'G';
  for (const Point point : PointsOf(position.tigers())) board[CellOf(point)] = 'T';
  Json step = {{"name", name},
               {"board", board},
               {"inHand", position.in_hand()},
               {"captured", position.captured()},
               {"value", Describe(value)},
               {"lean", std::lround(100 * value.lean)},
               {"proven", value.proven()}};
  if (!comment.empty()) step["comment"] = Printable(comment, std::string::npos);
  return step;
}

std::size_t FirstStepToShow(const ReviewedGame& review) {
  if (const std::optional<std::size_t> ply = LosingPly(review)) return *ply + 1;
  if (review.record.Result() != FormatResult(std::nullopt)) return review.moves.size();
  const auto mistake = std::ranges::find_if(
      review.moves, [](const ReviewedMove& move) { return move.mistake.has_value(); });
  return mistake == review.moves.end() ? 0 : mistake - review.moves.begin() + 1;
}

}  // namespace

std::string ViewerStyle() {
  const auto picture = [](const char* selector, const std::string& svg) {
    return absl::StrCat("game-viewer ", selector,
                        " { background-image: url(data:image/svg+xml;base64,",
                        absl::Base64Escape(svg), "); }\n");
  };
  return kViewerStyle + picture(".board", DrawEmptyBoard()) +
         picture(".goat::after", PictureOf(kGoats)) + picture(".tiger::after", PictureOf(kTigers));
}

const char* ViewerScript() { return kViewerScript; }

std::optional<std::size_t> LosingPly(const ReviewedGame& review) {
  const std::optional<Side> winner = review.record.Winner();
  if (!winner || review.moves.empty() || review.moves.back().after.winner != winner)
    return std::nullopt;
  for (std::size_t ply = review.moves.size(); ply-- > 0;) {
    const ReviewedMove& move = review.moves[ply];
    if (move.mistake && move.after.winner == winner) return ply;
  }
  return std::nullopt;
}

Json ViewerData(const ReviewedGame& review) {
  const GameRecord& record = review.record;
  const Game& game = record.game;
  const std::optional<std::size_t> losing_ply = LosingPly(review);
  Json steps = Json::array({StepOf(game.start(), review.start, "Start",
                                   JoinWords(AnnotationAt(record.annotations, 0).comments))});
  for (std::size_t ply = 0; ply < review.moves.size(); ++ply) {
    const ReviewedMove& move = review.moves[ply];
    Json step = StepOf(game.positions()[ply + 1], move.after, MoveText(review, ply),
                       DescribeMoveComment(CommentOnMove(record, ply)));
    step["move"] = CellsOf(game.moves()[ply]);
    if (move.mistake) {
      std::vector<std::string> sentences = ExplainMistake(game, ply, move);
      if (ply == losing_ply)
        sentences.front() += move.mistake->proven ? " This move lost the game."
                                                  : " This move seems to have lost the game.";
      step["mistake"] = {{"better", CellsOf(move.mistake->best_line.front())}, {"why", sentences}};
    }
    steps.push_back(std::move(step));
  }
  return {{"first", FirstStepToShow(review)},
          {"ending", record.Result() == "*" ? DescribeState(game) : DescribeHowItEnded(record)},
          {"steps", std::move(steps)}};
}

std::string ViewerElement(const ReviewedGame& review, bool fills_page) {
  // In single quotes, JSON's many double quotes need no escaping.
  const std::string data = absl::StrReplaceAll(
      Dump(ViewerData(review)), {{"&", "&amp;"}, {"<", "&lt;"}, {">", "&gt;"}, {"'", "&#39;"}});
  return absl::StrCat("<game-viewer", fills_page ? " fills-page" : "", " game='", data,
                      "'></game-viewer>\n<noscript><p>Stepping through the game needs "
                      "JavaScript.</p></noscript>\n");
}

}  // namespace baghchal
