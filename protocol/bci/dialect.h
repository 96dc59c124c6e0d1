// UCI and UGI are BCI with a few differences, all listed here.
#pragma once

#include <array>
#include <string_view>

namespace baghchal {

struct Dialect {
  std::string_view name;  // The greeting, and the prefix of its "ok" and "newgame" commands.
  // UCI cannot refuse a position, so after a bad one its clients still expect a move.
  bool survives_refused_position = false;
  // Cute Games hangs on a bestmove line with more than two words.
  bool names_ponder_move = true;
  bool counts_mate_in_plies = false;
  // In "go", an unknown word is skipped, and a depth, node count or mate of 0 stands for 1.
  bool has_lenient_go = true;
};

inline constexpr auto kDialects = std::to_array<Dialect>({
    {.name = "bci", .has_lenient_go = false},
    {.name = "uci", .survives_refused_position = true},
    {.name = "ugi", .names_ponder_move = false, .counts_mate_in_plies = true},
});

}  // namespace baghchal
