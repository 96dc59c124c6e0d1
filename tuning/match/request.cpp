#include "tuning/match/request.h"

#include "protocol/os/output.h"

namespace baghchal {

std::shared_ptr<const Tablebase> OpenRefereeTables(const std::string& option, const Rules& rules,
                                                   bool needed) {
  Settings referee = {.tables = option};
  referee.OpenTables(PrintToStderr);
  const std::shared_ptr<const Tablebase>& tables = referee.engine.tablebase;
  if (!tables) return nullptr;
  const BlockedGoats rule = rules.blocked_goats;
  const bool is_wanted = needed || option != kAutoTables;
  return (is_wanted ? tables->Require(rule) : tables->HasFiles(rule)) ? tables : nullptr;
}

}  // namespace baghchal
