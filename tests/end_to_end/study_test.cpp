// analyse --file, review, convert, diagram and puzzles.
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "absl/strings/str_join.h"
#include "protocol/formats/notation/fen.h"
#include "protocol/formats/notation/move_text.h"
#include "protocol/formats/records/sheet.h"
#include "tests/support/games.h"
#include "tests/support/programs.h"
#include "tests/support/regex.h"
#include "tests/support/slow_search.h"
#include "tests/support/tables.h"

namespace baghchal {
namespace {

using nlohmann::json;
using testing::HasSubstr;
using testing::Not;

std::vector<json> Objects(const ProgramResult& result) {
  std::vector<json> objects;
  for (const std::string& line : LinesOf(result.out)) objects.push_back(json::parse(line));
  return objects;
}

int CountOf(const std::string& text, const std::string& piece) {
  int count = 0;
  for (auto at = text.find(piece); at != std::string::npos; at = text.find(piece, at + 1)) ++count;
  return count;
}

std::vector<CriticalPosition> SolvedPositions(std::size_t count) {
  std::vector<CriticalPosition> positions = CriticalPositions();
  std::erase_if(positions,
                [](const auto& critical) { return critical.position.in_hand() > kLastTestedHand; });
  positions.resize(count);
  return positions;
}

TEST(AnalyseFile, ManyJobsKeepTheOrderAndValuesAreExact) {
  const std::vector<CriticalPosition> positions = SolvedPositions(500);
  std::string input;
  for (const CriticalPosition& critical : positions) input += FormatFen(critical.position) + "\n";
  const std::vector<json> answers =
      Objects(Baghchal({"analyse", "--file", "-", "--jobs", "4", "--value-only", "--depth", "2",
                        "--json", "--tables", TestTables()},
                       input + "startpos"));
  ASSERT_EQ(answers.size(), positions.size() + 1);
  for (std::size_t i = 0; i < positions.size(); ++i) {
    ASSERT_EQ(answers[i]["fen"], FormatFen(positions[i].position));
    ASSERT_EQ(answers[i]["proven"], positions[i].value.outcome == Outcome::kWin ? "win" : "draw");
  }
  EXPECT_TRUE(answers.back().at("proven").is_null());
  EXPECT_EQ(answers.back()["depth"], 2);
}

TEST(AnalyseFile, ValueOnlyGivesEveryMoveWithNoSearch) {
  const json answer = Objects(Baghchal({"analyse", kShuffleFen, "--value-only", "--multipv", "all",
                                        "--json", "--tables", TestTables()}))
                          .at(0);
  EXPECT_EQ(answer["lines"].size(), GameFrom(kShuffleFen).LegalMoves().size());
  EXPECT_EQ(answer["nodes"], 0);
}

TEST(AnalyseFile, AnswersEachLineWhileThePipeIsOpen) {
  EngineDialogue analyser(
      {"analyse", "--file", "-", "--depth", "2", "--json", "--jobs", "3", "--each-line"});
  EXPECT_THAT(analyser.Ask("rubbish", "{"), HasSubstr("\"error\""));
  int line = 1;
  for (const char* text :
       {"startpos", "c5 a1b2", "1. c1", "TXXXT/XXXXX/XXXXX/XXXXX/TXXXT g @20 c0 -"})
    EXPECT_EQ(json::parse(analyser.Ask(text, "{")).at("line"), ++line);
}

TEST(AnalyseFile, AGameGetsOneAnswerThoughItsLinesComeApart) {
  EngineDialogue analyser({"analyse", "--file", "-", "--depth", "2", "--json"});
  // The answer for the position shows that the line sent with it has arrived, and is waiting.
  EXPECT_EQ(json::parse(analyser.Ask("startpos\n1. c5 a1b2", "{")).at("line"), 1);
  const json answer = json::parse(analyser.Ask("2. c3 b2d4 *", "{"));
  EXPECT_EQ(answer.at("line"), 2);
  EXPECT_EQ(answer.at("fen"), "T1G1T/3T1/5/5/4T g 18 1");
  EXPECT_THAT(analyser.Finish(), testing::IsEmpty());
}

TEST(AnalyseFile, CsvHasARowForEachLineAndCanBeReadBack) {
  const ProgramResult result =
      Baghchal({"analyse", "--file", "-", "--depth", "2", "--multipv", "2", "--csv"},
               "startpos\n=cmd,\"x\"\n");
  EXPECT_EQ(result.status, 1);
  const Lines rows = LinesOf(result.out);
  ASSERT_EQ(rows.size(), 4);
  for (const std::string& row : rows) EXPECT_EQ(SplitCells(row, ',').value().size(), 24) << row;
  EXPECT_THAT(SplitCells(rows[3], ',')->at(15), testing::StartsWith("'=cmd,\"x\"'"));
  EXPECT_THAT(rows[0], testing::EndsWith(",pv,error,pressure,replies,losing_replies,trap,file,"
                                         "replies_proven,trap_proven,length_exact"));
  EXPECT_THAT(rows[1], ContainsRegex(",,0[.][0-9]+,12,0,"));
  EXPECT_EQ(Baghchal({"convert", "-", "--to", "fen"}, result.out).out,
            "T3T/5/5/5/T3T g 20 0\nT3T/5/5/5/T3T g 20 0\n");
}

TEST(Review, WithTablesFlagsExactlyTheMistakes) {
  std::string games;
  std::vector<bool> mistakes;
  for (const CriticalPosition& critical : SolvedPositions(12)) {
    for (const auto& [move, value] : critical.moves) {
      games += FormatFen(critical.position) + " moves " + FormatMove(move) + "\n";
      mistakes.push_back(critical.IsMistake(move));
    }
  }
  const std::vector<json> reviews =
      Objects(Baghchal({"review", "-", "--json", "--depth", "2", "--tables", TestTables()}, games));
  ASSERT_EQ(reviews.size(), mistakes.size());
  for (std::size_t i = 0; i < reviews.size(); ++i) {
    const json& move = reviews[i]["moves"][0];
    EXPECT_EQ(move["value"]["proven"], true);
    EXPECT_EQ(move["mistake"].is_object(), mistakes[i]);
    EXPECT_EQ(move["value"]["result"] != reviews[i]["value"]["result"], mistakes[i]);
    EXPECT_EQ(reviews[i]["summary"][move["side"].get<std::string>()]["mistakes"],
              mistakes[i] ? 1 : 0);
  }
}

TEST(Review, GivesTheReasonForAMistakeInEveryFormat) {
  const auto review = [](const char* format) {
    return Baghchal({"review", "-", "--nodes=20000", format}, "b2 a1c3 b2 c3a1 b2 a1c3");
  };
  for (const char* format : {"--jobs=1", "--pgn", "--html"})
    EXPECT_THAT(absl::StrJoin(SplitWords(review(format).out), " "),
                HasSubstr("It loses the goat on b2. See: 3. b2 a1c3"))
        << format;
  EXPECT_THAT(review("--csv").out, HasSubstr(",Likely reason: It loses the goat on b2.,"));
  const json move = Objects(review("--json"))[0]["moves"][4];
  json expected = json::parse(R"([{
      "kind": "loses_goat", "text": "Likely reason: It loses the goat on b2.", "point": "b2",
      "points": ["b2"], "proven": false, "line": ["b2", "a1c3"]}])");
  expected[0]["other"] = move["mistake"]["best"];
  EXPECT_EQ(move["reasons"], expected);
}

constexpr const char* kGame = "[White \"<b>&राम\"]\n1. c5 {<i>'} a1b2 2. c3 b2d4 *\n";

TEST(Review, WithoutTablesSaysThatItGuesses) {
  const std::string text =
      Baghchal({"review", "-", "--nodes", "20000"}, "b2 a1c3 b2 c3a1 b2 a1c3").out;
  EXPECT_THAT(text,
              ContainsRegex(
                  "3. b2\\?! +likely tigers win\n +Seems to throw away the draw.\n +Better: 3. "));
  EXPECT_THAT(text, HasSubstr("Punished by: 3... "));
  EXPECT_THAT(text,
              HasSubstr("Goats: 3 moves, 1 mistake (0 wins and 1 draw thrown away; 1 not proven)"));
}

TEST(Review, InPgnAFullStopEndsThePunishingLine) {
  const std::string pgn =
      Baghchal({"review", "-", "--nodes", "20000", "--pgn"}, "b2 a1c3 b2 c3a1 b2 a1c3").out;
  EXPECT_THAT(JoinWords(SplitWords(pgn)), ContainsRegex("Punished by: .*[1-5]\\. Likely reason"));
}

TEST(Review, UsersTextStaysTextInEveryFormat) {
  const auto review = [](const char* format) {
    return Baghchal({"review", "-", "--depth", "3", format}, kGame).out;
  };
  EXPECT_EQ(json::parse(review("--json"))["tags"]["White"], "<b>&राम");
  EXPECT_THAT(review("--html"), testing::AllOf(HasSubstr("&lt;b&gt;&amp;राम"),
                                               HasSubstr("&lt;i&gt;&#39;"), Not(HasSubstr("<i>"))));
  EXPECT_THAT(review("--pgn"), HasSubstr("{<i>'} {[%review likely draw]}"));
  EXPECT_EQ(Baghchal({"convert", "-", "--to", "pypi"}, review("--pgn")).out,
            "1. G13 B5142 2. G33 Bx4224\n");
}

TEST(Convert, WritesEachNotation) {
  const auto convert = [](const Lines& flags) {
    Lines arguments = {"convert", "-", "--to"};
    arguments.insert(arguments.end(), flags.begin(), flags.end());
    return Baghchal(arguments, "b5 a5c5").out;
  };
  EXPECT_EQ(convert({"fen"}), "2T1T/5/5/5/T3T g 19 1\n");
  EXPECT_EQ(LinesOf(convert({"fen", "--every"})).size(), 3);
  EXPECT_THAT(convert({"pgn"}), testing::EndsWith("[Variant \"baghchal\"]\n\n1. b5 a5c5 *\n\n"));
  EXPECT_THAT(convert({"xboard"}), testing::EndsWith("G] w - - 0 1\"]\n\n1. G@b5 Ta5xb5-c5 *\n\n"));
  EXPECT_THAT(convert({"obx"}),
              HasSubstr("\nXXTXT/XXXXX/XXXXX/XXXXX/TXXXT g @19 c1 mA1C1(B1) #t1\n"));
}

TEST(Convert, RefusesAHugeFileUnread) {
  const ScratchFolder folder;
  WriteWhole(folder / "huge", "c5\n");
  std::filesystem::resize_file(folder / "huge", (std::uint64_t{4} << 30) + 1);
  EXPECT_THAT(Baghchal({"convert", folder / "huge", "--to", "fen"}).err,
              HasSubstr("larger than 4 GiB"));
}

TEST(Diagram, ShowsThePiecesTheLastMoveAndEveryValue) {
  const std::string svg = Baghchal({"diagram", "--file", "-", "--ply", "2", "--values", "--depth",
                                    "3", "--caption", "<&>"},
                                   kGame)
                              .out;
  EXPECT_EQ(CountOf(svg, "href=\"#tiger\""), 4);
  EXPECT_EQ(CountOf(svg, "href=\"#goat\""), 1);
  EXPECT_EQ(CountOf(svg, "#ffd93b"), 2);
  EXPECT_EQ(CountOf(svg, " r=\"19\" stroke-width"), 20);
  EXPECT_THAT(svg, HasSubstr(">&lt;&amp;&gt;<"));
  EXPECT_THAT(Baghchal({"diagram", "--ply", "1"}).err, HasSubstr("there is no ply 1"));
  EXPECT_THAT(Baghchal({"diagram", "--arrow", "a9"}).err, HasSubstr("'a9'"));
}

TEST(Puzzles, AWinHasExactlyOneSolutionAndASeedRepeatsIt) {
  const Lines command = {"puzzles", "--count", "3", "--win-in", "3", "--json"};
  const std::vector<json> puzzles = Objects(Baghchal(command));
  ASSERT_EQ(puzzles.size(), 3);
  EXPECT_EQ(Objects(Baghchal(command)), puzzles);
  for (const json& puzzle : puzzles) {
    Game game = GameFrom(puzzle["fen"]);
    const Side side = game.position().to_move();
    EXPECT_EQ(puzzle["reasons"].at(0)["kind"], "only_move");
    EXPECT_FALSE(CanForceWin(game, side, 3));
    for (const Move move : game.LegalMoves()) {
      game.Play(move);
      EXPECT_EQ(CanForceWin(game, side, 4), puzzle["solution"] == FormatMove(move));
      game.Undo();
    }
  }
}

TEST(Puzzles, TheSolutionComesWithItsReasons) {
  EXPECT_THAT(
      Baghchal({"puzzles", "--count", "1", "--win-in", "2", "--side", "goats"}).out,
      ContainsRegex("Solutions:\n1\\. .*only move that wins.*It shuts in a tiger by force"));
}

TEST(Puzzles, CanBeAskedForOneSide) {
  for (const std::string side : {"goats", "tigers"}) {
    const std::vector<json> puzzles =
        Objects(Baghchal({"puzzles", "--count", "2", "--win-in", "2", "--side", side, "--json"}));
    ASSERT_EQ(puzzles.size(), 2);
    for (const json& puzzle : puzzles)
      EXPECT_EQ(GameFrom(puzzle["fen"]).position().to_move(), side == "goats" ? kGoats : kTigers);
  }
}

TEST(Puzzles, OnlyTheSolutionHoldsAndThatNeedsTables) {
  EXPECT_THAT(Baghchal({"puzzles", "--kind", "hold"}).err, HasSubstr("baghchal solve"));
  const json puzzle = Objects(Baghchal({"puzzles", "--count", "1", "--kind", "hold", "--json",
                                        "--tables", TestTables()}))
                          .at(0);
  const json answer = Objects(Baghchal({"analyse", puzzle["fen"], "--multipv", "all", "--depth",
                                        "1", "--json", "--tables", TestTables()}))
                          .at(0);
  for (const json& line : answer["lines"])
    EXPECT_EQ(line["proven"], line["move"] == puzzle["solution"] ? "draw" : "loss");
  EXPECT_EQ(puzzle["reasons"].at(0)["text"], "It is the only move that holds.");
}

}  // namespace
}  // namespace baghchal
