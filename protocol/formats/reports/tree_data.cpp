#include "protocol/formats/reports/tree_data.h"

#include "absl/strings/str_join.h"
#include "protocol/formats/notation/fen.h"
#include "protocol/formats/notation/game_text.h"
#include "protocol/formats/notation/move_text.h"
#include "protocol/formats/reports/json.h"

namespace baghchal {

std::string TreeNodeAsJson(const OpeningTree& tree, const TreeNode& node) {
  Json best = Json::array();
  for (const TreeNode::Branch& branch : tree.RepertoireAt(node))
    best.push_back(
        {{"move", FormatMove(branch.move)}, {"pressure", PressureAsJson(branch.pressure)}});
  Json json;
  json["ply"] = node.ply;
  json["moves"] = MovesAsJson(tree.MovesTo(node));
  json["fen"] = FormatFen(node.position);
  json["status"] = FormatStatus(node.status);
  json["value"] = FormatOutcome(node.outcome);
  json["proven"] = node.is_proven ? Json(FormatOutcome(node.outcome)) : Json();
  json["winning"] = MovesAsJson(node.MovesWith(Outcome::kWin));
  json["holding"] = MovesAsJson(node.MovesWith(Outcome::kDraw));
  json["losing"] = MovesAsJson(node.MovesWith(Outcome::kLoss));
  json["moves_proven"] = node.are_moves_proven;
  json["best"] = std::move(best);
  return Dump(json);
}

std::string TreeNodeAsCsv(const OpeningTree& tree, const TreeNode& node) {
  std::vector<Move> best;
  for (const TreeNode::Branch& branch : tree.RepertoireAt(node)) best.push_back(branch.move);
  const auto moves_with = [&](Outcome outcome) { return FormatMoves(node.MovesWith(outcome)); };
  return absl::StrJoin(
      std::tuple(int{node.ply}, FormatMoves(tree.MovesTo(node)), FormatFen(node.position),
                 FormatStatus(node.status), FormatOutcome(node.outcome),
                 node.is_proven ? FormatOutcome(node.outcome) : "", moves_with(Outcome::kWin),
                 moves_with(Outcome::kDraw), moves_with(Outcome::kLoss),
                 node.are_moves_proven ? "true" : "false", FormatMoves(best)),
      ",");
}

}  // namespace baghchal
