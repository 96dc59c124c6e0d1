#include "tuning/train/batch_searcher.h"

#include "engine/system/parallel.h"
#include "engine/system/status_macros.h"

namespace baghchal {

absl::StatusOr<BatchSearcher> BatchSearcher::Create(int threads) {
  BatchSearcher searcher;
  ASSIGN_OR_RETURN(searcher.engines_, Engine::CreateMany({}, threads));
  return searcher;
}

void BatchSearcher::Prepare(const Network& network, const SearchParameters& parameters) {
  const EngineOptions options = {.network = std::make_shared<Network>(network),
                                 .parameters = parameters};
  // It cannot fail, since the hash and the threads stay as they are.
  for (const std::unique_ptr<Engine>& engine : engines_) engine->Configure(options).IgnoreError();
}

std::vector<Line> BatchSearcher::Search(std::span<const Position> positions, const Limits& limits) {
  std::vector<Line> lines(positions.size());
  ParallelFor(std::ssize(positions), std::ssize(engines_), [&](int index, int thread) {
    engines_[thread]->NewGame();
    lines[index] = engines_[thread]
                       ->Search(Game(positions[index]), {.limits = limits, .traps = false})
                       .value()
                       .best();
  });
  return lines;
}

int BatchSearcher::CountMistakes(std::span<const CriticalPosition> positions,
                                 const Limits& limits) {
  std::vector<Position> bare;
  for (const CriticalPosition& critical : positions) bare.push_back(critical.position);
  const std::vector<Line> lines = Search(bare, limits);
  int mistakes = 0;
  for (std::size_t i = 0; i < lines.size(); ++i)
    mistakes += positions[i].IsMistake(lines[i].moves.front()) ? 1 : 0;
  return mistakes;
}

}  // namespace baghchal
