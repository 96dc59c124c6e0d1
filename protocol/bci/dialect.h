// UCI and UGI are BCI with a few differences, all listed here.
#pragma once

#include <array>
#include <string_view>

namespace baghchal {

struct Dialect {
  std::string_view name;  // The greeting, and the prefix of its "ok" and "newgame" commands.
  // fastchess expects a score before every bestmove, even if go was refused.
  bool needs_score_before_bestmove = false;
  // Cute Games hangs on a bestmove line with more than two words.
  bool names_ponder_move = true;
  bool counts_mate_in_plies = false;
  // In "go", an unknown word is skipped, and a depth, node count or mate of 0 stands for 1.
  bool has_lenient_go = true;
};

inline constexpr auto kDialects = std::to_array<Dialect>({
    {.name = "bci", .has_lenient_go = false},
    {.name = "uci", .needs_score_before_bestmove = true},
    {.name = "ugi", .names_ponder_move = false, .counts_mate_in_plies = true},
});

}  // namespace baghchal
