#include "tuning/players/program_player.h"

#include <algorithm>

#include "engine/system/status_macros.h"
#include "messages/players.h"
#include "protocol/bci/options/option_table.h"
#include "protocol/formats/notation/fen.h"
#include "protocol/formats/notation/move_text.h"
#include "protocol/os/output.h"

namespace baghchal {
namespace {

constexpr std::chrono::seconds kReadyTimeout{30};
// For what an engine should do at once: take a command, or end after closing its output.
constexpr std::chrono::milliseconds kBriefWait{200};
// After this, an engine that ignores "quit" gets the end of its input.
constexpr std::chrono::seconds kInputAfterQuit{1};

std::string GoCommand(const Limits& limits, bool is_ugi) {
  std::string text = "go";
  if (const auto& clock = limits.clock) {
    const std::array<const char*, 2> side_names = {is_ugi ? " p1" : " g", is_ugi ? " p2" : " t"};
    for (const Side side : {kGoats, kTigers})
      absl::StrAppend(&text, side_names[side], "time ", ToMilliseconds(clock->remaining[side]));
    for (const Side side : {kGoats, kTigers})
      absl::StrAppend(&text, side_names[side], "inc ", ToMilliseconds(clock->increment[side]));
    if (clock->moves_to_go > 0) absl::StrAppend(&text, " movestogo ", clock->moves_to_go);
  }
  if (limits.move_time) absl::StrAppend(&text, " movetime ", ToMilliseconds(*limits.move_time));
  if (limits.depth) absl::StrAppend(&text, " depth ", *limits.depth);
  if (limits.nodes) absl::StrAppend(&text, " nodes ", *limits.nodes);
  return text;
}

}  // namespace

ProgramPlayer::ProgramPlayer(EngineSpec spec, const Rules& rules, DialogueLog& log)
    : spec_(std::move(spec)),
      rules_(rules),
      log_(log),
      label_(absl::StrCat(Printable(spec_.NameOrCommand()), "(", log.NextPlayer(), ")")) {
  if (spec_.protocol.empty()) spec_.protocol = spec_.info.protocol;
}

ProgramPlayer::~ProgramPlayer() {
  if (Quit(kInputAfterQuit) || (spec_.should_stop && spec_.should_stop())) return;
  PrintWarning(msg::killed_after_quit(Printable(spec_.NameOrCommand()), spec_.shutdown.count()));
}

absl::Status ProgramPlayer::Start() {
  RETURN_IF_ERROR(log_.status());
  absl::Status status = StartQuietly();
  if (status.ok() || absl::IsCancelled(status)) return status;
  PrintErrorOutput(spec_.NameOrCommand(), Kill());
  return msg::in_engine(Printable(spec_.command), status);
}

absl::Status ProgramPlayer::StartQuietly() {
  if (process_) return absl::OkStatus();
  RETURN_IF_ERROR(Launch());
  if (absl::Status status = Handshake(spec_.protocol.empty() ? "bci" : spec_.protocol);
      !status.ok()) {
    if (!spec_.protocol.empty()) return status;
    // If the engine speaks neither protocol, report how BCI failed.
    RecentLines first_try = recent_;
    if (!Launch().ok() || !Handshake("ugi").ok()) {
      recent_ = std::move(first_try);
      return status;
    }
  }
  spec_.protocol = spec_.info.protocol;
  return SendOptions();
}

absl::Status ProgramPlayer::Launch() {
  recent_ = {};
  Log("starting " + spec_.command);
  ASSIGN_OR_RETURN(const std::vector<std::string> arguments, SplitCommand(spec_.command));
  ASSIGN_OR_RETURN(
      process_,
      Process::Start(arguments, std::bind_front(&ProgramPlayer::Observe, this), spec_.folder));
  process_->set_should_stop(spec_.should_stop);
  return absl::OkStatus();
}

absl::Status ProgramPlayer::Handshake(const std::string& protocol) {
  spec_.info = {.protocol = protocol};
  bool spoke = false;
  bool greeted = false;
  const auto listen = [&](Words words) {
    spoke = true;
    greeted |= words[0] == protocol + "ok";
    ReadHandshake(words, spec_.info);
  };
  // A UGI engine ignores "bci". Sending isready after it shows that without waiting for a timeout.
  const bool is_guess = spec_.protocol.empty() && protocol == "bci";
  const Deadline deadline = In(spec_.startup);
  absl::Status status = process_->Write(protocol + (is_guess ? "\nisready\n" : "\n"), deadline);
  if (status.ok())
    status = process_->Await(is_guess ? "readyok" : protocol + "ok", deadline, listen).status();
  if (status.ok() && is_guess && !greeted) status = msg::answer_missing("bciok");
  if (status.ok()) return status;
  if (greeted) spec_.protocol = protocol;
  status = Fault(status, greeted ? "readyok" : is_guess ? "bciok or ugiok" : protocol + "ok");
  if (spoke || !absl::IsDeadlineExceeded(status)) return status;
  return msg::engine_silent(spec_.startup.count());
}

absl::Status ProgramPlayer::SendOptions() {
  std::string commands;
  const auto send = [&](const OptionValues& options, bool even_if_not_offered) {
    for (const auto& [name, value] : options) {
      for (auto& [offered, value_in_force] : spec_.info.options) {
        if (IsSameOptionName(offered, name)) value_in_force = value;
      }
      const bool is_offered = spec_.info.Offers(name);
      if (!is_offered) spec_.info.not_offered.push_back(name);
      if (is_offered || even_if_not_offered)
        absl::StrAppend(&commands, "setoption name ", name, " value ", value, "\n");
    }
  };
  send(OptionsFor(rules_), false);
  send(spec_.options, true);
  std::string error;
  RETURN_IF_ERROR(Synchronise(commands, [&](Words words) {
    if (error.empty()) error = ErrorIn(words);
  }));
  if (error.empty()) return absl::OkStatus();
  Kill();
  return msg::engine_refused_option(Printable(error));
}

absl::Status ProgramPlayer::NewGame(int seed) {
  const bool user_set_seed = std::ranges::any_of(
      spec_.options, [](const auto& option) { return IsSameOptionName(option.first, "Seed"); });
  const bool send_seed = spec_.info.Offers("Seed") && !user_set_seed;
  return Synchronise((send_seed ? absl::StrCat("setoption name Seed value ", seed, "\n") : "") +
                     spec_.protocol + "newgame\n");
}

absl::StatusOr<Answer> ProgramPlayer::Think(const Game& game, const Limits& limits,
                                            Duration timeout) {
  ASSIGN_OR_RETURN(const std::vector<Answer> answers, Analyse(game, limits, 1, timeout));
  return answers.front();
}

absl::StatusOr<std::vector<Answer>> ProgramPlayer::Analyse(const Game& game, const Limits& limits,
                                                           int lines, Duration timeout) {
  const bool is_ugi = spec_.protocol == "ugi";
  const std::string commands = PositionCommand(game) + "\n" + GoCommand(limits, is_ugi) + "\n";
  const AwakeClock::time_point start = AwakeClock::now();
  std::vector<Answer> answers(lines);
  const auto read = [&](Words words) {
    for (int rank = 1; rank <= lines; ++rank) ReadInfo(words, is_ugi, answers[rank - 1], rank);
  };
  ASSIGN_OR_RETURN(const std::vector<std::string> reply, Ask(commands, "bestmove", timeout, read));
  answers.front().cost.elapsed =
      std::chrono::duration_cast<std::chrono::microseconds>(AwakeClock::now() - start);
  answers.front().move = WordAfter(reply, "bestmove");
  return answers;
}

absl::Status ProgramPlayer::Configure(const Rules& rules, OptionValues options) {
  rules_ = rules;
  spec_.options = std::move(options);
  spec_.info.not_offered.clear();
  return SendOptions();
}

std::deque<std::string> ProgramPlayer::Kill() {
  process_.reset();
  return recent_.errors;
}

absl::StatusOr<std::vector<std::string>> ProgramPlayer::Ask(
    const std::string& commands, const std::string& word, Duration timeout,
    const std::function<void(Words)>& on_other) {
  const Deadline deadline = In(timeout);
  if (const absl::Status sent = process_->Write(commands, deadline); !sent.ok())
    return Fault(sent, word);
  absl::StatusOr<std::vector<std::string>> reply = process_->Await(word, deadline, on_other);
  if (!reply.ok()) return Fault(reply.status(), word);
  return reply;
}

void ProgramPlayer::Tell(const std::string& commands) {
  process_->Write(commands, In(kBriefWait)).IgnoreError();
}

absl::Status ProgramPlayer::Synchronise(const std::string& commands,
                                        const std::function<void(Words)>& on_line) {
  return Ask(commands + "isready\n", "readyok", kReadyTimeout, on_line).status();
}

bool ProgramPlayer::Quit(Duration keep_input_open) {
  if (!process_) return true;
  const Deadline deadline = In(spec_.shutdown);
  Tell("quit\n");
  bool has_ended = process_->Drain(std::min(In(keep_input_open), deadline));
  process_->CloseInput();
  has_ended = has_ended || process_->Drain(deadline);
  Kill();
  return has_ended;
}

void ProgramPlayer::Observe(Process::Stream stream, std::string_view line) {
  recent_.Add(stream, line);
  if (!log_.is_open()) return;
  // Too much standard output is a forfeit. Standard error has no such limit, so stop logging it
  // before it fills the disk.
  if (stream == Process::Stream::kInput) error_bytes_ = 0;
  if (stream == Process::Stream::kError && (error_bytes_ += line.size() + 1) > Process::kMaxOutput)
    return;
  log_.Write(label_ + " " + MarkOf(stream), line);
}

absl::Status ProgramPlayer::Fault(const absl::Status& cause, const std::string& awaited) {
  absl::Status fault = msg::answer_missing(awaited);
  if (absl::IsCancelled(cause)) fault = cause;
  if (absl::IsDeadlineExceeded(cause)) fault = msg::answer_timed_out(awaited);
  if (absl::IsResourceExhausted(cause)) fault = msg::instead_of_answer(cause, awaited);
  if (absl::IsUnavailable(cause)) {
    const std::optional<int> exit_status = process_->Wait(In(kBriefWait));
    fault = msg::before_answer(exit_status ? msg::engine_ended(*exit_status) : cause, awaited);
  }
  Kill();
  Log(MessageOf(fault));
  return fault;
}

Lineup MakePlayers(std::span<const EngineSpec> engines, const Rules& rules, DialogueLog& log) {
  Lineup players;
  for (const EngineSpec& engine : engines) {
    players.push_back(engine.make_player ? engine.make_player(engine)
                                         : std::make_unique<ProgramPlayer>(engine, rules, log));
  }
  return players;
}

std::string PositionCommand(const Game& game) {
  const std::string start =
      game.start() == Position() ? "startpos" : "fen " + FormatFen(game.start());
  return "position " + start + (game.moves().empty() ? "" : " moves " + FormatMoves(game.moves()));
}

void PrintErrorOutput(const std::string& engine, const std::deque<std::string>& lines) {
  if (!lines.empty())
    PrintToStderr(
        FormatExcerpt("The standard error of " + Printable(engine) + " ends with:", lines));
}

}  // namespace baghchal
