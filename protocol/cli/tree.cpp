#include "engine/system/status_macros.h"
#include "messages/conversion.h"
#include "messages/engine.h"
#include "protocol/cli/commands.h"
#include "protocol/formats/reports/link.h"
#include "protocol/formats/reports/tree_data.h"
#include "protocol/formats/reports/tree_text.h"
#include "protocol/os/progress_bar.h"

namespace baghchal {
namespace {

absl::StatusOr<OpeningTree> GrowWithProgress(const Settings& settings, const Game& game,
                                             TreeCommand request) {
  ASSIGN_OR_RETURN(const auto engines, Engine::CreateMany(settings.engine, request.jobs));
  if (!settings.search.limits.IsInfinite()) request.limits = settings.search.limits;
  // Of a tree that stops at its first losses, PGN has only the lines that lead to those.
  const bool is_whole_pgn = request.pgn && !request.stops_at_first_losses;
  if (is_whole_pgn) request.max_positions = kMaxWebMovesInAll + 1;
  ProgressBar bar("Valuing");
  request.on_progress = [&bar](double done) { bar.Show(done); };
  absl::StatusOr<OpeningTree> tree = GrowTree(engines, game, request);
  if (is_whole_pgn && msg::tree_too_large.IsCauseOf(tree.status()))
    return msg::tree_too_large_for_pgn(WithCommas(kMaxWebMovesInAll));
  return tree;
}

void PrintTreeLines(const OpeningTree& tree, const TreeCommand& request) {
  // Standard output is unbuffered, and a tree may have a million lines.
  constexpr std::size_t kBytesPerWrite = 1 << 16;
  std::string buffer;
  const auto write = [&](const std::string& line) {
    absl::StrAppend(&buffer, line, "\n");
    if (buffer.size() >= kBytesPerWrite) Print(std::exchange(buffer, {}));
  };
  if (request.json || request.csv) {
    if (request.csv) write(kTreeCsvHeader);
    for (const TreeNode& node : tree.nodes) {
      if (OutputError()) break;
      if (tree.IsListed(node)) write((request.csv ? TreeNodeAsCsv : TreeNodeAsJson)(tree, node));
    }
  } else {
    WriteTreeAsText(tree, write);
  }
  Print(buffer);
}

}  // namespace

CommandResult RunTree(Settings settings, const TreeCommand& request) {
  ASSIGN_OR_RETURN(const Game game, request.position.ToGame(settings.rules));
  RETURN_IF_ERROR(settings.Load(PrintToStderr));
  ASSIGN_OR_RETURN(const OpeningTree tree, GrowWithProgress(settings, game, request));
  if (request.pgn) {
    ASSIGN_OR_RETURN(const std::string pgn, TreeAsPgn(tree));
    Print(pgn);
  } else {
    PrintTreeLines(tree, request);
  }
  return kExitDone;
}

}  // namespace baghchal
