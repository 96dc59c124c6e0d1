#include "tuning/check/check.h"

#include <thread>

#include "engine/system/random.h"
#include "engine/system/status_macros.h"
#include "protocol/notation/game_text.h"
#include "protocol/notation/move_text.h"
#include "tuning/check/perft_check.h"
#include "tuning/check/rule_positions.h"
#include "tuning/players/program_player.h"

namespace baghchal {
namespace {

using std::chrono_literals::operator""ms;

constexpr const char* kAdviceOnSilence =
    "If the engine did write its answer, it must flush its output after each line: in Python, "
    "print(line, flush=True); in C, fflush(stdout). ";

class Checker {
 public:
  Checker(const CheckRequest& request, DialogueLog& log,
          const std::function<void(const Finding&)>& on_finding)
      : request_(request), player_(request.engine, Rules(), log), on_finding_(on_finding) {}

  std::vector<Finding> Run() {
    TryProtocol();
    const std::vector<RuleTopic> topics = RuleTopics();
    for (const RuleTopic& topic : topics) {
      Step(topic.name, topic.advice, topic.is_essential, [&] {
        for (const Game& game : topic.games) RETURN_IF_ERROR(AskForMove(game).status());
        return absl::OkStatus();
      });
    }
    Step("whole games",
         "Each 'position' command gives the whole game so far. Start again from its position, and "
         "play every move.",
         false, [&] { return PlayGames(); });
    Step("perft",
         "'go perft N' counts the sequences of N plies, of which five captures end one. It answers "
         "'MOVE: COUNT' for each move and then 'nodes TOTAL'.",
         false, [&] { return TryPerft(topics); });
    Step("quit", "End the program at 'quit', and at the end of the input.", false, [&] {
      return player_.Quit(2000ms) ? absl::OkStatus() : Refuse("it was still running after 2 s");
    });
    return findings_;
  }

 private:
  void TryProtocol() {
    Step("the handshake",
         "The command must start the engine. Answer 'bci' with 'id name NAME' and 'bciok', and "
         "'isready' with 'readyok'.",
         true, [] { return absl::OkStatus(); });
    Step("a new game", "Accept 'bcinewgame', and pass over any command that you do not know.", true,
         [&] {
           RETURN_IF_ERROR(player_.NewGame(1));
           return player_.Synchronise("debug off\n");
         });
    Step(
        "a first move",
        "After 'position startpos' and 'go', answer one line such as 'bestmove c3'. Files are a to "
        "e, ranks are 1 to 5, and the goats move first.",
        true, [&] { return TryFirstMove(); });
    Step("go movetime", "The time is in milliseconds. Answer within it.", false,
         [&] { return AskForMove(Game(), {.move_time = 200ms}, 200ms).status(); });
    Step("go with clocks",
         "'gtime' is the goats' clock and 'ttime' the tigers', in milliseconds. 'ginc' and 'tinc' "
         "are added after each move. Spend only a part of your own clock.",
         false, [&] { return TryClocks(); });
    Step("go depth", "Stop at that depth. An engine that has no depth must still answer.", false,
         [&] { return AskForMove(Game(), {.depth = 2}).status(); });
    Step("go nodes", "Stop at that count. An engine that counts no nodes must still answer.", false,
         [&] { return AskForMove(Game(), {.nodes = 500}).status(); });
    Step("stop",
         "Go on reading commands during 'go infinite', and answer 'bestmove' at 'stop'. An engine "
         "that cannot read while it thinks may answer 'go infinite' at once.",
         false, [&] { return TryStop(); });
  }

  // `attempt` gets a running engine. It fails with kUnimplemented to say that it does not apply.
  void Step(const char* name, const char* advice, bool is_essential,
            const std::function<absl::Status()>& attempt) {
    if (is_blocked_) return;
    player_.ForgetDialogue();
    game_.reset();
    absl::Status status = player_.StartQuietly();
    if (status.ok()) status = attempt();

    Finding& finding =
        findings_.emplace_back(Finding{name, Finding::Result::kOk, MessageOf(status)});
    if (absl::IsUnimplemented(status)) {
      finding.result = Finding::Result::kSkipped;
    } else if (!status.ok()) {
      finding.result = Finding::Result::kFailed;
      finding.game = game_;
      finding.dialogue = player_.dialogue();
      finding.error_output = player_.Kill();
      finding.advice =
          absl::StrCat(absl::IsDeadlineExceeded(status) ? kAdviceOnSilence : "", advice);
      if (is_essential) finding.advice += " The other steps cannot be tried until this one passes.";
      is_blocked_ = is_essential;
    }
    on_finding_(finding);
  }

  // A late answer is waited for, so that the author learns how late it is.
  absl::StatusOr<Move> AskForMove(const Game& game, const Limits& limits,
                                  std::optional<Milliseconds> allowed = {}) {
    player_.ForgetDialogue();
    game_ = game;
    ASSIGN_OR_RETURN(
        const Answer answer,
        player_.Think(game, limits, request_.timeout + limits.move_time.value_or(0ms)));
    if (allowed && answer.elapsed > *allowed + request_.margin) {
      return Refuse("it took ", ToMilliseconds(answer.elapsed), " ms, but had ", allowed->count(),
                    " ms and a margin of ", request_.margin.count());
    }
    return Judge(game, answer.move);
  }

  absl::StatusOr<Move> AskForMove(const Game& game) {
    return AskForMove(game, request_.engine.allowance.ToLimits());
  }

  static absl::StatusOr<Move> Judge(const Game& game, const std::string& text) {
    const bool is_none = IsOneOf(text, {"none", "(none)", "0000", ""});
    if (is_none && game.IsOver()) return Move{};
    if (is_none) return Refuse("it named no move, but the game is not over");
    if (game.IsOver())
      return Refuse("it played ", Quoted(text), " in a game that is over. ", DescribeState(game));
    absl::StatusOr<Move> move = ParseLegalMove(game, text);
    if (!move.ok()) return Refuse("it played an illegal move: ", MessageOf(move.status()));
    return move;
  }

  // In a match, a second answer would be taken for the answer to the next position.
  absl::Status ExpectNoSecondAnswer() {
    bool has_answered = false;
    RETURN_IF_ERROR(
        player_.Synchronise("", [&](Words words) { has_answered |= words[0] == "bestmove"; }));
    return has_answered ? Refuse("it answered one 'go' twice") : absl::OkStatus();
  }

  absl::Status TryFirstMove() {
    RETURN_IF_ERROR(AskForMove(Game()).status());
    return ExpectNoSecondAnswer();
  }

  // The opponent has far more time, which shows if the engine reads the wrong clock.
  absl::Status TryClocks() {
    Game game;
    for (const Side side : {kGoats, kTigers}) {
      GameClock clock = {.remaining = {120'000ms, 120'000ms}, .increment = {10ms, 10ms}};
      clock.remaining[side] = 1000ms;
      RETURN_IF_ERROR(AskForMove(game, {.clock = clock}, 1000ms).status());
      game.Play(game.LegalMoves()[0]);
    }
    return absl::OkStatus();
  }

  absl::Status TryStop() {
    player_.Tell("position startpos\ngo infinite\n");
    std::this_thread::sleep_for(200ms);
    ASSIGN_OR_RETURN(const std::vector<std::string> words,
                     player_.Ask("stop\n", "bestmove", 1000ms + request_.margin));
    RETURN_IF_ERROR(Judge(Game(), WordAfter(words, "bestmove")).status());
    return ExpectNoSecondAnswer();
  }

  // Against random moves, from each side.
  absl::Status PlayGames() {
    constexpr std::size_t kMaxPlies = 100;
    Random random(1);
    for (const Side side : {kGoats, kTigers}) {
      RETURN_IF_ERROR(player_.NewGame(1));
      for (Game game; !game.IsOver() && game.moves().size() < kMaxPlies;) {
        Move move = random.Pick(game.LegalMoves());
        if (game.position().to_move() == side) {
          ASSIGN_OR_RETURN(move, AskForMove(game));
        }
        game.Play(move);
      }
    }
    return absl::OkStatus();
  }

  absl::Status TryPerft(const std::vector<RuleTopic>& topics) {
    if (!HasPerft(player_)) return absl::UnimplementedError("the engine has none, and needs none");
    RETURN_IF_ERROR(ComparePerft(player_, game_.emplace(), 3, request_.timeout));
    for (const RuleTopic& topic : topics) {
      for (const Game& game : topic.games)
        RETURN_IF_ERROR(ComparePerft(player_, game_.emplace(game), 2, request_.timeout));
    }
    return absl::OkStatus();
  }

  const CheckRequest& request_;
  ProgramPlayer player_;
  const std::function<void(const Finding&)>& on_finding_;
  std::vector<Finding> findings_;
  std::optional<Game> game_;  // The last one that the engine was asked about.
  bool is_blocked_ = false;
};

}  // namespace

std::vector<Finding> CheckEngine(const CheckRequest& request, DialogueLog& log,
                                 const std::function<void(const Finding&)>& on_finding) {
  return Checker(request, log, on_finding).Run();
}

}  // namespace baghchal
