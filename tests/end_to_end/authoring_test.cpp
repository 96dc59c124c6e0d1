// What an author asks of the shell: whole wins, trees, chosen games, variations, links and sheets.
#include <gmock/gmock.h>

#include "absl/strings/str_replace.h"
#include "protocol/bci/session.h"
#include "protocol/formats/notation/move_text.h"
#include "protocol/formats/records/sheet.h"
#include "tests/support/games.h"
#include "tests/support/matches.h"
#include "tests/support/records.h"
#include "tests/support/regex.h"
#include "tests/support/tables.h"

namespace baghchal {
namespace {

using nlohmann::json;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

// The goats are to move, and some placements lose. The tests' tables have no distances after those.
const CriticalPosition& LateDraw() {
  return *std::ranges::find_if(CriticalPositions(), [](const CriticalPosition& critical) {
    return critical.position.in_hand() == kLastTestedHand + 2 &&
           critical.position.to_move() == kGoats && critical.value.outcome == Outcome::kDraw;
  });
}

std::string LateMove(Outcome outcome) {
  const auto outcome_of = [](const auto& valued) { return valued.value.outcome; };
  return FormatMove(std::ranges::find(LateDraw().moves, outcome, outcome_of)->move);
}

ProgramResult WithTestTables(const Lines& words, const std::string& input = "") {
  return Baghchal(words + Lines{"--tables", TestTables()}, input);
}

GameStatus StatusAfter(const std::string& fen, const json& moves) {
  return GameFrom(fen + " moves " + JoinWords(moves.get<Lines>())).Status();
}

TEST(WholeWin, IsShownInEveryFormatButNotForAValueOnly) {
  const std::string fen = FormatFen(LateDraw().position);
  const Lines analyse = {"analyse", fen, "--moves", LateMove(Outcome::kLoss), "--depth=1"};
  const json answer = json::parse(WithTestTables(analyse + Lines{"--json"}).out);
  const json& best = answer["lines"][0];
  EXPECT_EQ(Winner(StatusAfter(answer["fen"], best["pv"])), kTigers);
  EXPECT_EQ(best["length"]["plies"], best["pv"].size());
  EXPECT_EQ(best["length"]["exact"], false);
  EXPECT_THAT(WithTestTables(analyse).out,
              AllOf(HasSubstr("To the end: 1... "),
                    HasSubstr(Counted((best["pv"].size() + 1) / 2, "move") +
                              ", but that is only the length of this line; baghchal solve")));
  EXPECT_THAT(WithTestTables(analyse + Lines{"--csv"}).out, testing::EndsWith(",false\n"));
  const json values =
      json::parse(WithTestTables(analyse + Lines{"--json", "--value-only", "--multipv=2"}).out);
  EXPECT_EQ(values["lines"][0]["pv"].size(), 1);
  EXPECT_TRUE(values["lines"][0].at("length").is_null());
  EXPECT_THAT(WithTestTables({"analyse", "--file", "-"}, "GGGGG/GGGGG/TG1GG/TGGTG/GTG1G t 0 1").out,
              testing::EndsWith(". The tigers win in 69 moves, and that length is exact.\n"));
}

TEST(WholeWin, EachLineHasItsPositionAndNamesTheMoveThatItMirrors) {
  const json lines =
      json::parse(Baghchal({"analyse", "--depth=1", "--multipv=all", "--json"}).out)["lines"];
  int originals = 0;
  for (const json& line : lines) {
    const Position after = Position().After(MoveFrom(line["move"]));
    EXPECT_EQ(line["fen"], FormatFen(after));
    if (line.at("mirror_of").is_null()) {
      ++originals;
    } else {
      EXPECT_EQ(LeastIdentity(Position().After(MoveFrom(line["mirror_of"]))), LeastIdentity(after));
    }
  }
  EXPECT_EQ(originals, 5);
}

std::string GameWithABadVariation() {
  return absl::StrCat("[White \"Sita\"] [FEN \"", FormatFen(LateDraw().position), "\"] 1. ",
                      LateMove(Outcome::kDraw), " (1. ", LateMove(Outcome::kDraw), " (1. ",
                      LateMove(Outcome::kLoss), " {Why not?})) *");
}

TEST(Variations, AreReviewedAndTheirMistakesPunishedToTheEnd) {
  const json review = json::parse(
      WithTestTables({"review", "-", "--json", "--mistakes"}, GameWithABadVariation()).out);
  const json& played = review["moves"].at(0);
  EXPECT_TRUE(played.at("mistake").is_null());
  EXPECT_EQ(review["summary"]["goats"]["mistakes"], 0);
  const json& written = played["variations"][0]["moves"][0]["variations"][0]["moves"][0];
  EXPECT_EQ(written["ply"], 1);
  EXPECT_EQ(written["comments"][0], "Why not?");
  EXPECT_EQ(written["value"]["result"], "tigers");
  const json& mistake = written["mistake"];
  EXPECT_EQ(Winner(StatusAfter(written["fen"], mistake["punishment"])), kTigers);
  EXPECT_EQ(mistake["punishment_length"]["plies"], mistake["punishment"].size());
}

TEST(Variations, HaveTheirMistakesInEveryFormatButCountForNoPlayer) {
  const auto review = [](const char* flag) {
    return WithTestTables({"review", "-", "--mistakes", flag}, GameWithABadVariation()).out;
  };
  const std::string bad = "1. " + LateMove(Outcome::kLoss);
  EXPECT_THAT(review("--jobs=1"),
              AllOf(HasSubstr("      |     | " + bad + "?"), HasSubstr("Goats: 1 move, 0 mistakes"),
                    HasSubstr("Variations: 2 moves, 1 mistake"), HasSubstr("The tigers win in ")));
  EXPECT_THAT(review("--pgn"), HasSubstr("(" + bad + "? {Why not?}"));
  EXPECT_THAT(review("--html"), HasSubstr("In a variation: " + bad + "?"));
  const Lines rows = LinesOf(review("--csv"));
  ASSERT_EQ(rows.size(), 2);
  const Lines cells = SplitCells(rows[1], ',').value();
  EXPECT_EQ(cells[7], "");  // The player.
  EXPECT_EQ(cells.back(), "1. " + LateMove(Outcome::kDraw) + " / " + bad);
}

TEST(Variations, AreJudgedWithTheHistoryOfTheirGame) {
  const std::string game = absl::StrCat("[FEN \"", kShuffleFen, "\"] [MoveLimit \"9\"]",
                                        kShuffleCycle, " b5c5 a2b2 c5b5 b2a2 (b2a2) *");
  const json last =
      json::parse(Baghchal({"review", "-", "--json", "--depth=1"}, game).out)["moves"][7];
  EXPECT_EQ(last["value"]["proven"], true);  // Without tables, only the repetition proves it.
  const json& written = last["variations"][0]["moves"][0];
  EXPECT_EQ(written["value"], last["value"]);
  EXPECT_EQ(written["ply"], 8);
}

constexpr const char* kClubGames = R"([White "Sita Rai"] [Black "Ram"] 1. c1 1-0
[White "Ram"] [Black "sita  rai"] 1. c2 1-0
[White "Hari"] [Black "Ram"] 1. a1 *
[White "Hari"] [Black "Ram"] 1. c4 1/2-1/2
)";

TEST(GameChoice, PicksByNumberPlayerAndResult) {
  const auto first_moves = [](const Lines& flags) {
    std::string moves;
    for (const std::string& line :
         LinesOf(Baghchal(Lines{"review", "-", "--json", "--depth=1"} + flags, kClubGames).out))
      moves += json::parse(line).value("/moves/0/move"_json_pointer, "refused") + " ";
    return moves;
  };
  EXPECT_EQ(first_moves({"--game", "4,2"}), "c2 c4 ");
  EXPECT_EQ(first_moves({"--game", "3"}), "refused ");
  EXPECT_EQ(first_moves({"--player", "Sita Rai"}), "c1 c2 refused ");
  EXPECT_EQ(first_moves({"--player", "Sita Rai", "--lost"}), "c2 refused ");
  EXPECT_EQ(first_moves({"--lost", "--game", "1,2,4"}), "c1 c2 ");

  const ProgramResult one = Baghchal({"convert", "-", "--to=pgn", "--game=4"}, kClubGames);
  EXPECT_EQ(one.status, 0);
  EXPECT_EQ(Brief(ReadFirst(one.out).game), "c4");
  EXPECT_THAT(Baghchal({"diagram", "--file=-", "--game=4"}, kClubGames).out,
              HasSubstr("<title>T3T/2G2/5/5/T3T t 19 0<"));
}

TEST(GameChoice, SaysWhatItDidNotFind) {
  for (const Lines& command :
       {Lines{"review", "-"}, {"convert", "-", "--to=fen"}, {"diagram", "--file=-"}}) {
    const ProgramResult result = Baghchal(command + Lines{"--game=5"}, kClubGames);
    EXPECT_EQ(result.status, 1);
    EXPECT_EQ(result.err, "error: there is no game 5: the highest number is 4\n");
  }
  EXPECT_THAT(Baghchal({"review", "-", "--player=Gita"}, kClubGames).err,
              HasSubstr("no game has the player 'Gita'; among the players are: Hari, Ram, Sita"));
  EXPECT_EQ(Baghchal({"review", "-", "--player=Sita Rai", "--game=4"}, kClubGames).err,
            "note: no game fits the choice\n");
  EXPECT_THAT(Baghchal({"diagram", "--file=-"}, kClubGames).err, HasSubstr("one with --game"));
  EXPECT_EQ(Baghchal({"review", "-", "--game=0"}).status, 2);
}

TEST(GameChoice, AMatchsGamesKeepTheirNumbersAndItsFolderGetsNoNote) {
  const ScratchFolder folder;
  Match(kEasyAgainstMax + Lines{"--games", "8", "--shard", "2/2", "--out", folder.path()});
  WriteWhole(folder / "games.pgn.1.bak", "c5");
  const ProgramResult result = Baghchal({"review", folder.path(), "--depth=1", "--game=7"});
  EXPECT_THAT(result.out, AllOf(HasSubstr(": game 7, "), Not(HasSubstr(": game 8, "))));
  EXPECT_THAT(result.err, Not(HasSubstr("passed over")));

  // Each file has its own numbers, and a user's file is read whatever its name.
  WriteWhole(folder / "games.pgn.notes.pgn", kClubGames);
  EXPECT_THAT(
      Starting(LinesOf(Baghchal({"convert", folder.path(), "--to=fen", "--game=4"}).out), "#"),
      testing::ElementsAre(HasSubstr("games.pgn:"), HasSubstr("notes.pgn:4")));
}

TEST(Tree, EveryFormatHasTheSamePositions) {
  const Lines tree = {"tree", FormatFen(LateDraw().position), "--plies=2"};
  const Lines objects = LinesOf(WithTestTables(tree + Lines{"--json"}).out);
  const json root = json::parse(objects.at(0));
  EXPECT_EQ(root["proven"], "draw");
  EXPECT_EQ(root["holding"].size() + root["losing"].size(), LateDraw().moves.size());
  for (const json& move : root["losing"]) EXPECT_TRUE(LateDraw().IsMistake(MoveFrom(move)));

  const Lines rows = LinesOf(WithTestTables(tree + Lines{"--csv"}).out);
  ASSERT_EQ(rows.size(), objects.size() + 1);
  EXPECT_EQ(SplitCells(rows.back(), ',')->at(2),
            json::parse(objects.back())["fen"].get<std::string>());

  const std::string text = WithTestTables(tree).out;
  EXPECT_EQ(LinesOf(text).size(), objects.size() + 2);
  EXPECT_THAT(text, AllOf(HasSubstr("\n  1. " + LateMove(Outcome::kLoss) + "?  tigers win; "),
                          HasSubstr(absl::StrCat("\n", objects.size(), " positions: "))));

  // A review finds a mistake at just the moves that the tree has marked.
  const std::string pgn = WithTestTables(tree + Lines{"--pgn"}).out;
  const Lines reviewed = LinesOf(WithTestTables({"review", "-", "--csv"}, pgn).out);
  EXPECT_EQ(reviewed.size(), objects.size());
  const std::string moves = Movetext(ReadFirst(pgn));
  EXPECT_EQ(LinesOf(WithTestTables({"review", "-", "--csv", "--mistakes"}, pgn).out).size(),
            std::ranges::count(moves, '?') + 1);
}

TEST(Tree, SaysWhatIsAGuessAndWhereARepertoireTransposes) {
  EXPECT_THAT(Baghchal({"tree", "--plies=1", "--depth=1"}).out,
              AllOf(HasSubstr("  1. c1  likely draw; all 12 hold (not proven)\n"),
                    testing::EndsWith("; 6 not proven.\n")));
  EXPECT_THAT(
      Baghchal({"tree", "--plies=4", "--depth=1", "--repertoire=goats", "--best=2"}).out,
      AllOf(ContainsRegex("\n  1[.] c1  pressure 9[0-9]%; "), ContainsRegex("  see 1[.] c1 ")));
}

TEST(Tree, FirstLossesArePlayableInPgn) {
  const std::string pgn = WithTestTables({"tree", FormatFen(LateDraw().position), "--plies=9",
                                          "--first-losses", "--pgn"})
                              .out;
  EXPECT_THAT(Movetext(ReadFirst(pgn)), HasSubstr("1. " + LateMove(Outcome::kLoss) + "?"));
}

TEST(Tree, RefusesWhatIsTooLarge) {
  EXPECT_THAT(Baghchal({"tree", "--plies=5", "--pgn"}).err, HasSubstr("more than 5,000 moves"));
  EXPECT_EQ(Baghchal({"tree", "--plies=31"}).status, 2);
}

TEST(Link, HoldsBareMovesOrElseTheWholeRecord) {
  const auto link = [](const std::string& text, const char* site = "https://a.example/b/#old") {
    return Baghchal({"convert", "-", "--to=link", "--site", site}, text);
  };
  EXPECT_EQ(link("1. c5 a1b2").out, "https://a.example/b/#screen=study&moves=c5+a1b2\n");
  EXPECT_EQ(link("T3T/5/5/5/T1G1T t 19 0").out,
            "https://a.example/b/#screen=study&start=T3T%2F5%2F5%2F5%2FT1G1T+t+19+0\n");
  EXPECT_THAT(link("1. c5 {a&ply=0#}").out,
              testing::EndsWith("1.+c5+%7Ba%26ply%3D0%23%7D+%2A&ply=1\n"));
  EXPECT_THAT(link("[BlockedGoats \"loss\"] c5").out, HasSubstr("BlockedGoats+%22loss"));

  std::string long_game = absl::StrCat(kShuffleFen, " moves");
  for (int i = 0; i < 501; ++i) long_game += kShuffleCycle;
  EXPECT_THAT(link(long_game).err, HasSubstr("at most 2,000 plies"));
  for (const char* site : {"a.example", "javascript://x", "https://", "https://a b"})
    EXPECT_EQ(link("c5", site).status, 2) << site;
  EXPECT_EQ(Baghchal({"convert", "-", "--to=link"}, "c5").status, 2);
}

TEST(HoldPuzzle, RefutesEveryOtherMoveInEveryFormat) {
  const auto puzzle = [](const char* flag) {
    return WithTestTables({"puzzles", "--count=1", "--kind=hold", flag}).out;
  };
  const json fields = json::parse(puzzle("--json"));
  const GameRecord record = ReadFirst(puzzle("--pgn"));
  const Game start = record.game.AtStart();
  EXPECT_EQ(fields["task"], record.Tag("Task"));
  EXPECT_EQ(fields["solution"], FormatMoves(record.game.moves()));
  const std::vector<Variation>& variations = record.annotations.at(1).variations;
  ASSERT_EQ(variations.size(), start.LegalMoves().size() - 1);
  ASSERT_EQ(fields["refutations"].size(), variations.size());

  const std::string text = puzzle("--seed=1");
  const std::string sheet = puzzle("--html");
  const std::string answers = sheet.substr(sheet.find("<h2>Answers"));
  for (const Variation& variation : variations) {
    Game game = start;
    for (const Move move : variation.moves) game.Play(move);
    EXPECT_EQ(Winner(game.Status()), Opponent(start.position().to_move()));
    EXPECT_THAT(text, HasSubstr("   " + FormatMove(variation.moves.front()) + "? "));
    EXPECT_THAT(answers, HasSubstr("<p>" + FormatMove(variation.moves.front()) + "? "));
  }
  EXPECT_THAT(
      absl::StrReplaceAll(sheet, {{answers, ""}}),
      AllOf(HasSubstr(record.Tag("Task")), Not(HasSubstr(FormatMoves(record.game.moves())))));
}

TEST(OptionFlags, AnalyseAndBenchTakeEveryOne) {
  Settings settings = {.tables = kNoTables};
  BciSettings bci;
  Lines flags = {"--depth=2"};
  for (const Option& option : BciOptions(settings, bci))
    flags.push_back(option.flag + "=" + option.get());
  for (const char* command : {"analyse", "bench"}) {
    const auto nodes = [&](const Lines& more) {
      const std::string out = Baghchal(Lines{command, "--depth=7"} + more).out;
      const Lines rows = LinesOf(out);
      return rows.size() == 1 ? SplitWords(out).at(0)
                              : SplitWords(Starting(rows, "    7").at(0)).at(2);
    };
    const ProgramResult result = Baghchal(Lines{command} + flags);
    EXPECT_EQ(result.status, 0) << result.err;
    EXPECT_NE(nodes({"--reduction=0"}), nodes({})) << command;
  }
}

}  // namespace
}  // namespace baghchal
