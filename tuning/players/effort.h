// How deep and how long an engine searched, on average.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "protocol/formats/records/move_comment.h"
#include "protocol/formats/text/json.h"

namespace baghchal {

class Effort {
 public:
  void Add(const SearchCost& cost);

  // The rows of a table, which start with `label`. A figure that was never reported is "-".
  static std::vector<std::string> Headings(const std::string& label) {
    return {label, "depth", "nodes", "time"};
  }
  std::vector<std::string> Row(const std::string& label) const;
  Json AsJson() const;

 private:
  // It adds whole numbers, so the order of the games does not affect the result.
  struct Mean {
    double sum = 0;
    std::int64_t count = 0;

    void Add(std::int64_t value);
    std::optional<double> Value(double unit = 1) const;
  };

  Mean depth_;
  Mean nodes_;
  Mean microseconds_;
};

}  // namespace baghchal
