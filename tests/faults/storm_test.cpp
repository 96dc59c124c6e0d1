// Commands in any order and at any moment, against a model of what must come back.
#include <gmock/gmock.h>

#include <deque>
#include <thread>

#include "protocol/formats/notation/fen.h"
#include "protocol/formats/notation/move_text.h"
#include "tests/support/games.h"
#include "tests/support/programs.h"
#include "tests/support/system.h"
#include "tests/support/tables.h"

namespace baghchal {
namespace {

class Storm {
 public:
  explicit Storm(std::uint64_t seed) : random_(seed), positions_(RandomPositions(seed, 20)) {}

  void Rage(int commands) {
    for (int i = 0; i < commands; ++i) {
      SendAnything();
      if (random_.Chance(0.2))
        std::this_thread::sleep_for(std::chrono::microseconds(1 << random_.Below(12)));
      while (Listen(In({}))) {
      }
      if (random_.Chance(0.02)) Calm();
    }
    Calm();
  }

  // With the options that take memory at their least.
  int KibibytesAtRest() {
    for (const std::string option : {"Hash value 1", "Threads value 1", "Tables value none"})
      engine_.Send("setoption name " + option);
    Calm();
    return std::stoi(
        Field(ReadWhole(absl::StrCat("/proc/", engine_.process().id(), "/status")), "RssAnon:"));
  }

  int moves_heard() const { return moves_heard_; }
  Lines LastWords() { return engine_.Finish(); }

 private:
  void SendAnything() {
    const std::size_t kind = random_.Below(100);
    if (kind < 25) return Go();
    if (kind < 45) return SetPosition();
    if (kind < 60) return engine_.Send("stop");
    if (kind < 68) return engine_.Send("ponderhit");
    if (kind < 80) return SetOption();
    if (kind < 85) return AskIfReady();
    if (kind < 92)
      return engine_.Send(random_.Pick(Lines{"bcinewgame", "query moves", "d", "eval", ""}));
    std::string rubbish = "?";  // No command starts so.
    for (std::size_t i = random_.Below(200); i > 0; --i)
      rubbish += static_cast<char>(random_.Bits());
    std::erase(rubbish, '\n');
    engine_.Send(rubbish);
  }

  void Go() {
    if (game_ && random_.Chance(0.05))
      return engine_.Send("go perft " + random_.Pick(Lines{"2", "30"}));
    const std::string limits = random_.Pick(
        Lines{"", "infinite", "depth 3", "depth 100", "nodes 500", "movetime 1", "mate 2",
              "gtime 30 ttime 30", "ponder gtime 30 ttime 30", "ponder depth 2", "depth x"});
    owed_.push_back(limits == "depth x" ? std::nullopt : game_);
    engine_.Send("go " + limits);
  }

  void SetPosition() {
    const Position position = random_.Pick(positions_);
    game_ = random_.Chance(0.9) ? std::optional(Game(position)) : std::nullopt;
    engine_.Send("position fen " + FormatFen(position) + (game_ ? "" : " moves f6"));
  }

  void SetOption() {
    engine_.Send("setoption name " + random_.Pick(Lines{"Hash value 1",
                                                        "Hash value 3",
                                                        "Hash value -1",
                                                        "Clear Hash",
                                                        "Threads value 1",
                                                        "Threads value 3",
                                                        "MultiPV value 1",
                                                        "MultiPV value 4",
                                                        "Level value max",
                                                        "Level value max",
                                                        "Level value easy",
                                                        "BlockedGoats value draw",
                                                        "BlockedGoats value loss",
                                                        "Repetition value draw",
                                                        "Repetition value forbidden",
                                                        "Traps value true",
                                                        "Traps value false",
                                                        "Tables value none",
                                                        "Tables value " + TestTables(),
                                                        "EvalFile value missing"}));
  }

  void AskIfReady() {
    ++readyoks_owed_;
    engine_.Send("isready");
  }

  // Returns once the engine has done all that it was sent. A new game waits for the last search.
  void Calm() {
    engine_.Send("stop\nbcinewgame");
    AskIfReady();
    while (readyoks_owed_ > 0) {
      if (!Listen(Patience())) throw std::runtime_error("the engine hangs, or has ended");
    }
    if (!owed_.empty()) throw std::runtime_error("a go has no bestmove");
  }

  bool Listen(Deadline deadline) {
    const absl::StatusOr<InputLine> line = engine_.process().ReadLine(deadline);
    if (!line.ok()) return false;
    if (line->text == "readyok") --readyoks_owed_;
    if (!line->text.starts_with("bestmove ")) return true;
    if (owed_.empty()) throw std::runtime_error("a bestmove has no go");
    const std::string move = Field(line->text, "bestmove");
    const std::optional<Game>& game = owed_.front();
    EXPECT_TRUE(game && !game->IsOver() ? ParseLegalMove(*game, move).ok() : move == "none")
        << move;
    owed_.pop_front();
    ++moves_heard_;
    return true;
  }

  Random random_;
  const std::vector<Position> positions_;
  EngineDialogue engine_;
  std::optional<Game> game_ = Game();     // Nothing after a refused position.
  std::deque<std::optional<Game>> owed_;  // What each unanswered go is about, unless it is refused.
  int readyoks_owed_ = 0;
  int moves_heard_ = 0;
};

TEST(Storm, EachGoHasOneLegalMove) {
  Storm storm(1);
  storm.Rage(2'000);
  EXPECT_GT(storm.moves_heard(), 400);
  EXPECT_THAT(storm.LastWords(), testing::IsEmpty());
}

TEST(SlowStorm, LeavesNoMemoryBehind) {
  NEEDS_LINUX();
  Storm storm(2);
  storm.Rage(10'000);
  const int early = storm.KibibytesAtRest();
  storm.Rage(90'000);
  const int late = storm.KibibytesAtRest();
  std::cout << storm.moves_heard() << " moves; " << early << " KiB after 10,000 commands and "
            << late << " KiB after 100,000\n";
  EXPECT_LT(late, early + 1024);  // The allocator keeps a little.
  EXPECT_THAT(storm.LastWords(), testing::IsEmpty());
}

}  // namespace
}  // namespace baghchal
