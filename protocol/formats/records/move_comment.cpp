#include "protocol/formats/records/move_comment.h"

#include <cmath>
#include <vector>

#include "absl/strings/numbers.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "protocol/formats/text/words.h"

namespace baghchal {
namespace {

using std::chrono::microseconds;

// To a tenth of a millisecond, since many searches take less than one.
std::string FormatClock(microseconds time) {
  const std::int64_t tenths = (time.count() + 50) / 100;
  const std::int64_t seconds = tenths / 10'000;
  return absl::StrFormat("%d:%02d:%02d.%04d", seconds / 3600, seconds / 60 % 60, seconds % 60,
                         tenths % 10'000);
}

bool ReadClock(const std::string& text, std::optional<microseconds>& time) {
  const std::optional<double> seconds = ParseSeconds(text);
  if (seconds) time = microseconds(std::llround(*seconds * 1e6));
  return seconds.has_value();
}

template <typename Number>
bool ReadCount(const std::string& text, std::optional<Number>& count) {
  Number number = 0;
  if (!absl::SimpleAtoi(text, &number) || number < 0) return false;
  count = number;
  return true;
}

bool ReadCommand(const std::string& name, const std::string& value, MoveComment& comment) {
  if (name == "[%emt") return ReadClock(value, comment.cost.elapsed);
  if (name == "[%clk") return ReadClock(value, comment.clock);
  if (name == "[%depth") return ReadCount(value, comment.cost.depth);
  if (name == "[%nodes") return ReadCount(value, comment.cost.nodes);
  if (name != "[%eval") return false;
  const auto [score, depth] = SplitOnce(value, ',');
  if (!depth.empty() && !ReadCount(depth, comment.cost.depth)) return false;
  comment.eval = score;
  return true;
}

}  // namespace

std::string FormatMoveComment(const MoveComment& comment) {
  const auto& [depth, nodes, elapsed] = comment.cost;
  std::vector<std::string> parts;
  if (!comment.eval.empty()) {
    parts.push_back("[%eval " + comment.eval + (depth ? absl::StrCat(",", *depth) : "") + "]");
  } else if (depth) {
    parts.push_back(absl::StrCat("[%depth ", *depth, "]"));
  }
  if (elapsed) parts.push_back("[%emt " + FormatClock(*elapsed) + "]");
  if (comment.clock) parts.push_back("[%clk " + FormatClock(*comment.clock) + "]");
  if (nodes) parts.push_back(absl::StrCat("[%nodes ", *nodes, "]"));
  if (!comment.text.empty()) parts.push_back(comment.text);
  return JoinWords(parts);
}

MoveComment CommentOnMove(const GameRecord& record, std::size_t ply) {
  const std::vector<std::string> words =
      SplitWords(JoinWords(AnnotationAt(record.annotations, ply + 1).comments));
  MoveComment comment;
  std::vector<std::string> others;
  for (std::size_t i = 0; i < words.size(); ++i) {
    const std::string value = i + 1 < words.size() ? words[i + 1] : "";
    if (value.ends_with(']') && ReadCommand(words[i], value.substr(0, value.size() - 1), comment)) {
      ++i;
    } else {
      others.push_back(words[i]);
    }
  }
  comment.text = JoinWords(others);
  return comment;
}

std::string DescribeMoveComment(const MoveComment& comment) {
  const auto& [depth, nodes, elapsed] = comment.cost;
  std::vector<std::string> parts;
  if (!comment.eval.empty()) parts.push_back("score " + comment.eval);
  if (depth) parts.push_back(absl::StrCat("depth ", *depth));
  if (nodes) parts.push_back(Counted(*nodes, "node"));
  if (elapsed) parts.push_back(DescribeTime(*elapsed));
  if (comment.clock) parts.push_back(DescribeTime(*comment.clock) + " left");
  if (!comment.text.empty()) parts.push_back(comment.text);
  return absl::StrJoin(parts, " · ");
}

std::string DescribeTime(microseconds time) {
  const double ms = static_cast<double>(time.count()) / 1000;
  if (ms >= 1000) return absl::StrFormat("%.2f s", ms / 1000);
  return absl::StrFormat("%.*f ms", ms < 10 ? 1 : 0, ms);
}

}  // namespace baghchal
