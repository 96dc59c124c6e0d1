// baghchal tables verify, and baghchal tables stats.
#pragma once

#include <filesystem>
#include <optional>

#include "engine/rules/rules.h"
#include "protocol/io/output.h"

namespace baghchal {

// The tables that a command works on.
struct TableSet {
  std::filesystem::path folder;
  BlockedGoats rule;
  int threads;
};

struct VerifyRequest {
  int samples = 1000;
  int seed = 0;
  bool all = false;
  std::optional<int> hand;
};

ExitStatus RunVerify(const TableSet& tables, const VerifyRequest& request);
ExitStatus RunStats(const TableSet& tables, bool summary);

}  // namespace baghchal
