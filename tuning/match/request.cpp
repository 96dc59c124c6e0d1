#include "tuning/match/request.h"

#include "protocol/io/output.h"

namespace baghchal {

std::shared_ptr<const Tablebase> OpenRefereeTables(const MatchRequest& request, bool needed) {
  Settings referee = {.tables = request.tables};
  referee.OpenTables(PrintNote);
  const std::shared_ptr<const Tablebase>& tables = referee.engine.tablebase;
  if (!tables) return nullptr;
  const BlockedGoats rule = request.settings.rules.blocked_goats;
  const bool is_wanted = needed || request.tables != kAutoTables;
  return (is_wanted ? tables->Require(rule) : tables->HasFiles(rule)) ? tables : nullptr;
}

}  // namespace baghchal
