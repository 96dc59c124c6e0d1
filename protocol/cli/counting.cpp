#include <array>

#include "engine/rules/perft.h"
#include "engine/system/status_macros.h"
#include "protocol/cli/commands.h"
#include "protocol/formats/notation/fen.h"

namespace baghchal {
namespace {

// Each side to move in early placement, late placement and sliding.
constexpr std::array kBenchPositions = {
    "T3T/5/5/5/T3T g 20 0",
    "TGG1T/5/G4/1T3/4T t 17 0",
    "GGGG1/GG1T1/G1T2/3T1/1T2G g 11 1",
    "GGGGG/GGT1G/G1T1G/1T1T1/G3G t 7 1",
    "GGGGG/GGGTG/GGT1G/GT1T1/GG1G1 g 3 1",
    "GG1GG/GGTGG/GT1TG/GGTGG/G1GGG t 0 2",
    "GGGG1/GGT1G/GGGTG/GT1TG/GG1GG g 0 3",
    "1GGGG/GGG1T/G1TGG/GT1GG/1TGGG t 0 4",
};

}  // namespace

CommandResult RunPerft(int depth, const PositionRequest& position) {
  ASSIGN_OR_RETURN(const Game game, position.ToGame({}));
  PrintLine(absl::StrCat(Perft(game.position(), depth).value()));
  return kExitDone;
}

CommandResult RunBench(Settings settings, int depth) {
  RETURN_IF_ERROR(settings.Load(PrintToStderr));
  ASSIGN_OR_RETURN(const std::unique_ptr<Engine> engine, Engine::Create(settings.engine));
  settings.search.limits = {.depth = depth};
  Report total;
  for (const char* fen : kBenchPositions) {
    engine->NewGame();
    ASSIGN_OR_RETURN(const Report report,
                     engine->Search(Game(*ParseFen(fen), settings.rules), settings.search));
    total.nodes += report.nodes;
    total.elapsed += report.elapsed;
  }
  PrintLine(absl::StrCat(total.nodes, " nodes ", total.NodesPerSecond(), " nps"));
  return kExitDone;
}

}  // namespace baghchal
