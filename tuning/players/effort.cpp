#include "tuning/players/effort.h"

#include <cmath>

#include "absl/strings/str_format.h"
#include "protocol/formats/text/words.h"

namespace baghchal {

void Effort::Mean::Add(std::int64_t value) {
  sum += static_cast<double>(value);
  ++count;
}

std::optional<double> Effort::Mean::Value(double unit) const {
  return count == 0 ? std::nullopt : std::optional(sum / static_cast<double>(count) / unit);
}

void Effort::Add(const SearchCost& cost) {
  if (cost.depth) depth_.Add(*cost.depth);
  if (cost.nodes) nodes_.Add(*cost.nodes);
  if (cost.elapsed) microseconds_.Add(std::chrono::microseconds(*cost.elapsed).count());
}

std::vector<std::string> Effort::Row(const std::string& label) const {
  const std::optional<double> depth = depth_.Value();
  const std::optional<double> nodes = nodes_.Value();
  const std::optional<double> time = microseconds_.Value();
  return {label, depth ? absl::StrFormat("%.1f", *depth) : "-",
          nodes ? WithCommas(static_cast<std::uint64_t>(std::round(*nodes))) : "-",
          time ? DescribeTime(std::chrono::microseconds(std::llround(*time))) : "-"};
}

Json Effort::AsJson() const {
  const auto or_null = [](std::optional<double> mean) { return mean ? Json(*mean) : Json(); };
  return {{"depth", or_null(depth_.Value())},
          {"nodes", or_null(nodes_.Value())},
          {"time_ms", or_null(microseconds_.Value(1000))}};
}

}  // namespace baghchal
