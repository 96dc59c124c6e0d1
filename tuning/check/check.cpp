#include "tuning/check/check.h"

#include <algorithm>
#include <thread>

#include "absl/strings/str_split.h"
#include "engine/system/random.h"
#include "engine/system/status_macros.h"
#include "messages/check.h"
#include "messages/players.h"
#include "protocol/formats/notation/game_text.h"
#include "protocol/formats/notation/move_text.h"
#include "protocol/os/output.h"
#include "tuning/check/findings.h"
#include "tuning/check/perft_check.h"
#include "tuning/check/rule_positions.h"
#include "tuning/players/program_player.h"

namespace baghchal {
namespace {

using std::chrono_literals::operator""ms;

constexpr const char* kAdviceOnSilence =
    "If the engine did write its answer, it must flush its output after each line: in Python, "
    "print(line, flush=True); in C, fflush(stdout).";

constexpr const char* kAdviceOnGivingUp =
    "If the engine does know these moves, it may have given up: it must play one even when all of "
    "them lose.";

struct Step {
  const char* name;
  std::function<absl::Status()> attempt;  // The engine is running when this is called.
  const char* advice;                     // A sentence on each line.
  bool is_essential = false;              // If it fails, the later ones would too.
};

class Checker {
 public:
  Checker(const CheckRequest& request, DialogueLog& log)
      : request_(request), player_(request.engine, Rules(), log) {}

  bool Run() {
    std::vector<Finding> findings;
    for (const Step& step : Steps()) {
      const Finding& finding = findings.emplace_back(Try(step));
      if (!request_.json) PrintLine(FormatFinding(finding));
      if (step.is_essential && finding.IsFailure()) break;
    }
    PrintLine(request_.json ? FindingsAsJson(findings) : "\n" + FormatConclusion(findings));
    return HasPassed(findings);
  }

 private:
  // A step relies only on those before it, so the first that fails points to the cause.
  std::vector<Step> Steps() {
    std::vector<Step> steps = FirstSteps();
    for (const RuleTopic& topic : topics_)
      steps.push_back(
          {topic.name, [&] { return TryRule(topic); }, topic.advice, topic.is_essential});
    std::ranges::copy(LastSteps(), std::back_inserter(steps));
    return steps;
  }

  std::vector<Step> FirstSteps() {
    return {
        {"the handshake", absl::OkStatus,
         "The command must start the engine.\n"
         "Answer 'bci' with 'id name NAME' and 'bciok'.\n"
         "Only after that, answer 'isready' with 'readyok'.",
         /*is_essential=*/true},
        {"a new game", [&] { return TryNewGame(); },
         "Accept 'bcinewgame', and pass over any command that you do not know.",
         /*is_essential=*/true},
        {"a first move", [&] { return TryFirstMove(); },
         "After 'position startpos' and 'go', answer one line such as 'bestmove c3'.\n"
         "Files are a to e, ranks are 1 to 5, and the goats move first.",
         /*is_essential=*/true},
        {"go movetime", [&] { return AskForMove(Game(), {.move_time = 200ms}, 200ms).status(); },
         "The time is in milliseconds.\n"
         "Answer within it.",
         /*is_essential=*/request_.engine.limits.move_time.has_value()}};
  }

  std::vector<Step> LastSteps() {
    return {{"whole games", [&] { return PlayGames(); },
             "Each 'position' command gives the whole game so far.\n"
             "Start again from its position, and play every move."},
            {"go with clocks", [&] { return TryClocks(); },
             "'gtime' is the goats' clock and 'ttime' the tigers', in milliseconds.\n"
             "'ginc' and 'tinc' are added after each move.\n"
             "Spend only a part of your own clock."},
            {"go depth", [&] { return AskForMove(Game(), {.depth = 2}).status(); },
             "Stop at that depth.\n"
             "An engine that has no depth must still answer."},
            {"go nodes", [&] { return AskForMove(Game(), {.nodes = 500}).status(); },
             "Stop at that count.\n"
             "An engine that counts no nodes must still answer."},
            {"stop", [&] { return TryStop(); },
             "Go on reading commands during 'go infinite', and answer 'bestmove' at 'stop'.\n"
             "An engine that cannot read while it thinks may answer 'go infinite' at once."},
            {"perft", [&] { return TryPerft(); },
             "'go perft N' counts the sequences of N plies, of which five captures end one.\n"
             "It answers 'MOVE: COUNT' for each move and then 'nodes TOTAL'."},
            {"quit", [&] { return TryQuit(); }, "End the program at 'quit'."}};
  }

  Finding Try(const Step& step) {
    player_.ForgetDialogue();
    game_.reset();
    absl::Status status = player_.StartQuietly();
    if (status.ok()) status = step.attempt();
    Finding finding = {step.name, status, game_, player_.dialogue()};
    if (!finding.IsFailure()) return finding;
    finding.error_output = player_.Kill();
    finding.advice = absl::StrSplit(step.advice, '\n');
    const bool was_silent = !finding.dialogue.empty() && finding.dialogue.back().starts_with('>');
    if (absl::IsDeadlineExceeded(status) && was_silent)
      finding.advice.emplace_back(kAdviceOnSilence);
    if (msg::no_move_named.IsCauseOf(status)) finding.advice.emplace_back(kAdviceOnGivingUp);
    if (step.is_essential)
      finding.advice.emplace_back("The other steps cannot be tried until this one passes.");
    return finding;
  }

  // It waits beyond the time allowed, so that it can report how late an answer is.
  absl::StatusOr<Move> AskForMove(const Game& game, const Limits& limits,
                                  std::optional<Milliseconds> allowed = {}) {
    player_.ForgetDialogue();
    game_ = game;
    ASSIGN_OR_RETURN(
        const Answer answer,
        player_.Think(game, limits, request_.timeout + limits.move_time.value_or(0ms)));
    if (allowed && *answer.cost.elapsed > *allowed + request_.margin)
      return msg::answer_too_late(ToMilliseconds(*answer.cost.elapsed), allowed->count(),
                                  request_.margin.count());
    return Judge(game, answer.move);
  }

  absl::StatusOr<Move> AskForMove(const Game& game) {
    return AskForMove(game, request_.engine.limits.ToLimits());
  }

  static absl::StatusOr<Move> Judge(const Game& game, const std::string& text) {
    const bool is_none = NamesNoMove(text);
    if (is_none && game.IsOver()) return Move{};
    if (is_none) return msg::no_move_named();
    if (game.IsOver()) return msg::move_after_game_over(Printable(text), DescribeState(game));
    absl::StatusOr<Move> move = ParseLegalMove(game, text);
    if (!move.ok()) return msg::illegal_move_played(move.status());
    return move;
  }

  // In a match, a second answer would be taken for the answer to the next position.
  absl::Status ExpectNoSecondAnswer() {
    bool has_answered = false;
    RETURN_IF_ERROR(
        player_.Synchronise("", [&](Words words) { has_answered |= words[0] == "bestmove"; }));
    return has_answered ? msg::go_answered_twice() : absl::OkStatus();
  }

  absl::Status TryNewGame() {
    RETURN_IF_ERROR(player_.NewGame(1));
    return player_.Synchronise("debug off\n");
  }

  absl::Status TryFirstMove() {
    RETURN_IF_ERROR(AskForMove(Game()).status());
    return ExpectNoSecondAnswer();
  }

  // The opponent gets far more time, so an engine that reads the wrong clock will be late.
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

  absl::Status TryRule(const RuleTopic& topic) {
    for (const Game& game : topic.games) RETURN_IF_ERROR(AskForMove(game).status());
    return absl::OkStatus();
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

  absl::Status TryPerft() {
    if (!HasPerft(player_)) return msg::perft_not_offered();
    RETURN_IF_ERROR(ComparePerft(player_, game_.emplace(), 3, request_.timeout));
    for (const RuleTopic& topic : topics_) {
      for (const Game& game : topic.games)
        RETURN_IF_ERROR(ComparePerft(player_, game_.emplace(game), 2, request_.timeout));
    }
    return absl::OkStatus();
  }

  absl::Status TryQuit() {
    // Its input stays open, so that it must end because of the command.
    const Milliseconds patience = request_.engine.shutdown;
    return player_.Quit(patience) ? absl::OkStatus() : msg::quit_ignored(patience.count());
  }

  const CheckRequest& request_;
  const std::vector<RuleTopic> topics_ = RuleTopics();
  ProgramPlayer player_;
  std::optional<Game> game_;  // The last one that the engine was asked about.
};

}  // namespace

bool CheckEngine(const CheckRequest& request, DialogueLog& log) {
  return Checker(request, log).Run();
}

}  // namespace baghchal
