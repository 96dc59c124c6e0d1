// baghchal play.
#include <gmock/gmock.h>

#include <csignal>

#include "protocol/bci/options/conventions.h"
#include "tests/support/files.h"
#include "tests/support/programs.h"
#include "tests/support/regex.h"
#include "tests/support/system.h"

namespace baghchal {
namespace {

using testing::HasSubstr;

std::string Play(const std::string& side, const std::string& input) {
  const ProgramResult result =
      RunProgram("baghchal", {"play", "--side", side, "--seed", "1", "--depth", "8"}, input);
  EXPECT_EQ(result.status, 0);
  return result.out;
}

TEST(Play, TheEngineAnswersOnEitherSideAndUndoTakesBackBothMoves) {
  EXPECT_THAT(Play("goats", "c5\nundo\nundo\n"),
              ContainsRegex("The tigers play .*in hand: 19.*in hand: 20.*no move to take back"));
  EXPECT_THAT(Play("tigers", "undo\n"),
              ContainsRegex("The goats play .*tigers> undo\nSorry, you have no move"));
}

TEST(Play, ExplainsMistypedAndIllegalMoves) {
  const std::string out = Play("both", "c9\na1\nC5\na1 c3\nlevel brutal\n");
  EXPECT_THAT(out, HasSubstr("Sorry, 'c9' is no move or command"));
  EXPECT_THAT(out, HasSubstr("Sorry, a1: a1 is occupied."));
  EXPECT_THAT(out, HasSubstr("Sorry, a1c3: no goat on b2 to jump."));
  EXPECT_THAT(out, HasSubstr("'brutal'"));
  EXPECT_THAT(out, HasSubstr("The game was: c5\n"));
}

TEST(Play, ExplainsAnalysesAndReviewsWithoutChangingTheGame) {
  const std::string out =
      Play("both", "why\nreview\nwhy b2\nwhy a1\nanalyse\nb2\na1c3\nb2\nc3a1\nb2\nwhy\nreview\n");
  EXPECT_THAT(out, HasSubstr("Sorry, no move has been played; name one"));
  EXPECT_THAT(
      out, HasSubstr(
               "1. b2 (likely draw)\n  Likely reason: It loses the goat on b2. See: 1. b2 a1c3\n"));
  EXPECT_THAT(out, HasSubstr("Sorry, a1: a1 is occupied."));
  EXPECT_THAT(out, HasSubstr("pressure  losing replies"));
  EXPECT_THAT(out, ContainsRegex("why\n2... c3a1 .*It captures the goat on b2.*3. b2\\?! "));
  EXPECT_THAT(out, HasSubstr("Goats: 3 moves, 1 mistake"));
  EXPECT_THAT(out, HasSubstr("The game was: b2 a1c3 b2 c3a1 b2\n"));
}

TEST(Play, ASavedGameNamesThePlayersAndTheLevel) {
  const ScratchFolder folder;
  Baghchal({"play", "--name", "राम", "--level", "3"}, "c5\nlevel 4\nc1\nsave " + folder / "a.pgn");
  EXPECT_THAT(ReadWhole(folder / "a.pgn"),
              ContainsRegex(
                  "Date .2.*White .राम.*Black .baghchal [0-9.]+ level 3:baghchal [0-9.]+ level 4"));
}

TEST(Play, ALoadedGameKeepsEverythingEvenWhatIsTakenBack) {
  const ScratchFolder folder;
  WriteWhole(folder / "a.pgn", "[White \"Ram\"] 1. c5! {a} (1. c1) a1b2 $2 {b} 1-0");
  const auto saved_after = [&](const std::string& commands, const char* name) {
    Play("both", "load " + folder / "a.pgn" + commands + "\nsave " + folder / name);
    return ReadWhole(folder / name);
  };
  EXPECT_EQ(saved_after("", "b.pgn") + "\n",
            Baghchal({"convert", folder / "a.pgn", "--to=pgn"}).out);
  EXPECT_THAT(saved_after("\nundo\ne1e2", "c.pgn"),
              testing::EndsWith("1. c5! {a} (1. c1)\n1... e1e2 (1... a1b2 $2 {b} {1-0}) *\n"));
}

TEST(Play, OffersTheLadder) {
  const std::string out = Play("goats", "level 11\nlevel 10\nc5\n");
  EXPECT_THAT(out, ContainsRegex(
                       "must be from 1 to 10.*'11'.\ngoats> level 10\ngoats> c5\nThe tigers play"));
}

TEST(Play, CtrlCPrintsAnUnsavedGame) {
  NEEDS_LINUX();
  EngineDialogue game({"play", "--side", "both"});
  game.Ask("c5", "5  T - . - G");
  SendSignal(game.process(), SIGINT);
  EXPECT_EQ(game.ReadUntil("The game was").back(), "The game was: c5");
}

TEST(Play, AHangUpOrTerminationSavesTheGameEvenWhileTheEngineThinks) {
  NEEDS_LINUX();
  const ScratchFolder folder;
  for (const auto& [signal, file] :
       {std::pair(kSigHup, "unsaved-game.pgn"), {SIGTERM, "unsaved-game-2.pgn"}}) {
    const auto game = Process::Start({"env", "-C", folder.path(), ProgramPath("baghchal"), "play",
                                      "--level", "max", "--depth", "100"})
                          .value();
    ASSERT_TRUE(game->Write("c5\n", Patience()).ok());
    ASSERT_TRUE(game->Await("goats>", Patience()).ok());
    SendSignal(*game, signal);
    EXPECT_EQ(game->Wait(Patience()), 128 + signal);
    EXPECT_THAT(ReadWhole(folder / file), HasSubstr("1. c5 *"));
  }
}

TEST(Play, GoesOnAfterAHangUpUnderNohup) {
  NEEDS_LINUX();
  const auto game =
      Process::Start({"nohup", ProgramPath("baghchal"), "play", "--side", "both"}).value();
  for (const auto& [move, prompt] : {std::pair("c5\n", "goats>"), {"a1b1\n", "tigers>"}}) {
    ASSERT_TRUE(game->Write(move, Patience()).ok());
    ASSERT_TRUE(game->Await(prompt, Patience()).ok());
    SendSignal(*game, kSigHup);
  }
  game->CloseInput();
  EXPECT_EQ(game->Wait(Patience()), 0);
}

TEST(Play, SavingKeepsLinksModesAndOtherFiles) {
  NEEDS_LINUX();
  const ScratchFolder folder;
  const ProgramResult result = RunShell(folder.path(), R"(
      for file in target target.partial locked full asked; do echo old >$file; done
      chmod 640 target; chmod 444 locked; ln -s target link; ln target twin
      play() { printf '%s\n' c5 "$@" | baghchal play --side both | grep Sorry | tail -n 1; }
      play 'save link' 'save link' 'save locked' 'save locked'
      play 'save asked' board 'save asked'
      # ThreadSanitizer would die writing a file of its own, if it had a folder for it.
      (ulimit -f 0; export TMPDIR=none; play 'save full' 'save full') | cat
      stat -c '%n %F %a' link target)");
  EXPECT_THAT(result.out, ContainsRegex("locked: cannot write.*'asked' exists.*full: cannot "
                                        "write.*link symbolic link.*target regular file 640"));
  EXPECT_THAT(ReadWhole(folder / "twin"), testing::EndsWith("1. c5 *\n"));
  for (const char* kept : {"target.partial", "locked", "full", "asked"})
    EXPECT_EQ(ReadWhole(folder / kept), "old\n") << kept;
}

TEST(Play, LoadsHintsEndsAndSavesWithoutOverwritingUnasked) {
  const ScratchFolder folder;
  const std::string path = folder / "My game.pgn";
  const std::string game = "[White \"सीता\"]\n[FEN \"TTTT1/GGGG1/GGGGG/5/5 g 11 0\"]\n";
  WriteWhole(path, game);
  const std::string commands = "load " + path + "\nhint\ne5\nc1\nsave " + path + "\n";
  EXPECT_THAT(
      Play("goats", commands),
      ContainsRegex("Try e5 .goats win in 1.*the tigers are trapped.*the game is over.*exists"));
  EXPECT_EQ(ReadWhole(path), game);
  Play("goats", commands + "save " + path + "\n");
  EXPECT_THAT(ReadWhole(path), ContainsRegex("सीता.*1. e5 1-0"));
}

TEST(Play, TakesPathsAsAShellWould) {
  const ScratchFolder home;
  const ScopedVariable variable(kConventions.home_variable, home.path());
  EXPECT_THAT(Play("both", "c5\nsave \"~/my game\"\nsave ~/none/game\nquit\n"),
              HasSubstr("Sorry, " + home.path() + "/none/game:"));
  EXPECT_THAT(ReadWhole(home / "my game"), HasSubstr("1. c5"));
}

}  // namespace
}  // namespace baghchal
