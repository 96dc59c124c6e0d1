// The JSON API that the page uses, apart from any transport. It keeps no state between requests.
#pragma once

#include <functional>
#include <memory>
#include <string>

#include "protocol/api/engine_pool.h"

namespace baghchal {

inline constexpr Milliseconds kDefaultMoveTime{500};

// Safe to share between threads.
class Api {
 public:
  // The strongest level thinks for `move_time`. At most `max_engines` searches run at once.
  static absl::StatusOr<Api> Create(const EngineOptions& options, Duration move_time,
                                    int max_engines);

  // Whether the question needs an engine. The others are answered at once, even during a search.
  static bool NeedsSearch(const std::string& name);
  // JSON in, JSON out. An unknown name fails with kNotFound. A search fails once `should_stop` says
  // that its answer is no longer wanted.
  absl::StatusOr<std::string> Answer(const std::string& name, const std::string& body,
                                     const std::function<bool()>& should_stop = {}) const;
  // The blocks to fetch for that question, as block_plans.h describes. It needs an engine.
  absl::StatusOr<std::string> Plan(const std::string& name, const std::string& body,
                                   const std::function<bool()>& should_stop = {}) const;

 private:
  std::unique_ptr<EnginePool> pool_;
  Duration move_time_{};
  std::shared_ptr<const Tablebase> tablebase_;
};

// An object with `error`, `code`, `arguments` and `context`.
std::string ErrorAsJson(const absl::Status& error);

}  // namespace baghchal
