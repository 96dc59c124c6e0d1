#include "protocol/bci/go_command.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <limits>
#include <string_view>

#include "engine/rules/perft.h"
#include "engine/system/status_macros.h"
#include "messages/protocols.h"
#include "protocol/formats/notation/move_text.h"

namespace baghchal {
namespace {

constexpr std::int64_t kMaxMilliseconds = 1'000'000'000'000;
constexpr std::int64_t kMaxInt = std::numeric_limits<int>::max();

GameClock& ClockOf(GoCommand& go) {
  return go.limits.clock ? *go.limits.clock : go.limits.clock.emplace();
}

template <Side kSide>
void SetTime(GoCommand& go, std::int64_t ms) {
  ClockOf(go).remaining[kSide] = Milliseconds(ms);
}

template <Side kSide>
void SetIncrement(GoCommand& go, std::int64_t ms) {
  ClockOf(go).increment[kSide] = Milliseconds(ms);
}

// A word that is followed by a number.
struct Parameter {
  std::array<std::string_view, 3> names;
  std::int64_t min;
  std::int64_t max;
  void (*set)(GoCommand&, std::int64_t);
};

constexpr auto kParameters = std::to_array<Parameter>({
    {{"gtime", "wtime", "p1time"}, -kMaxMilliseconds, kMaxMilliseconds, SetTime<kGoats>},
    {{"ttime", "btime", "p2time"}, -kMaxMilliseconds, kMaxMilliseconds, SetTime<kTigers>},
    {{"ginc", "winc", "p1inc"}, -kMaxMilliseconds, kMaxMilliseconds, SetIncrement<kGoats>},
    {{"tinc", "binc", "p2inc"}, -kMaxMilliseconds, kMaxMilliseconds, SetIncrement<kTigers>},
    {{"movestogo"}, 0, kMaxInt, [](GoCommand& go, std::int64_t n) { ClockOf(go).moves_to_go = n; }},
    {{"movetime"},
     0,
     kMaxMilliseconds,
     [](GoCommand& go, std::int64_t ms) { go.limits.move_time = Milliseconds(ms); }},
    {{"depth"}, 1, kMaxInt, [](GoCommand& go, std::int64_t n) { go.limits.depth = n; }},
    {{"nodes"},
     1,
     std::numeric_limits<std::int64_t>::max(),
     [](GoCommand& go, std::int64_t n) { go.limits.nodes = n; }},
    {{"mate"}, 1, 1000, [](GoCommand& go, std::int64_t n) { go.limits.mate = n; }},
    {{"perft"}, 0, kMaxPerftDepth, [](GoCommand& go, std::int64_t n) { go.perft_depth = n; }},
});

const Parameter* FindParameter(std::string_view word) {
  for (const Parameter& parameter : kParameters) {
    if (std::ranges::count(parameter.names, word) > 0) return &parameter;
  }
  return nullptr;
}

}  // namespace

absl::StatusOr<GoCommand> ParseGo(Words words, const Dialect& dialect) {
  GoCommand go;
  bool in_move_list = false;
  for (auto word = words.begin(); word != words.end(); ++word) {
    if (const Parameter* parameter = FindParameter(*word)) {
      const std::string& name = *word;
      if (++word == words.end()) return msg::missing_number(name);
      const std::int64_t min =
          std::min<std::int64_t>(parameter->min, dialect.has_lenient_go ? 0 : 1);
      ASSIGN_OR_RETURN(const auto number, ParseNumber(name, *word, min, parameter->max));
      parameter->set(go, std::max(number, parameter->min));
    } else if (*word == "infinite") {
      go.infinite = true;
    } else if (*word == "ponder") {
      go.ponder = true;
    } else if (*word == "searchmoves") {
      in_move_list = true;
    } else if (in_move_list && (!dialect.has_lenient_go || ParseMove(*word).ok())) {
      go.search_moves.push_back(*word);
    } else if (!dialect.has_lenient_go) {
      return msg::unknown_go_word(Printable(*word));
    }
  }
  if (in_move_list && go.search_moves.empty()) return msg::empty_searchmoves();
  if (go.perft_depth && words.size() != 2) return msg::perft_with_limits();
  if (go.infinite)
    go.limits = {.depth = go.limits.depth, .nodes = go.limits.nodes, .mate = go.limits.mate};
  return go;
}

}  // namespace baghchal
