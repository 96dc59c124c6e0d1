#include "tuning/match/player.h"

#include <algorithm>

#include "engine/search/supervisor.h"
#include "engine/system/status_macros.h"
#include "protocol/options/option_table.h"

namespace baghchal {
namespace {

constexpr std::chrono::seconds kStartTimeout{10};
constexpr std::chrono::seconds kReadyTimeout{30};
constexpr std::chrono::milliseconds kQuitTimeout{200};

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

Player::~Player() {
  if (process_ && process_->Write("quit\n", In(kQuitTimeout)).ok()) {
    process_->CloseInput();
    process_->Wait(In(kQuitTimeout));
  }
}

absl::Status Player::Start() {
  absl::Status status = Handshake(spec_.protocol.empty() ? "bci" : spec_.protocol);
  if (!status.ok() && (!spec_.protocol.empty() || !Handshake("ugi").ok())) return status;
  spec_.protocol = introduction_.protocol;
  return SendOptions();
}

absl::Status Player::Handshake(const std::string& protocol) {
  ASSIGN_OR_RETURN(const std::vector<std::string> arguments, SplitCommand(spec_.command));
  ASSIGN_OR_RETURN(process_, Process::Start(arguments, Process::Errors::kDiscard));
  introduction_ = {.protocol = protocol};
  bool greeted = false;
  const auto listen = [&](Words words) {
    greeted |= words[0] == protocol + "ok";
    ReadIntroduction(words, introduction_);
  };
  // A UGI engine ignores "bci". Sending isready after it shows that without waiting for a timeout.
  const bool is_guess = spec_.protocol.empty() && protocol == "bci";
  const Deadline deadline = In(kStartTimeout);
  absl::Status status = process_->Write(protocol + (is_guess ? "\nisready\n" : "\n"), deadline);
  if (status.ok())
    status = process_->Await(is_guess ? "readyok" : protocol + "ok", deadline, listen).status();
  if (status.ok() && is_guess && !greeted) status = absl::UnimplementedError("");
  return status.ok() ? status : Fault(status, is_guess ? "bciok or ugiok" : protocol + "ok");
}

absl::Status Player::SendOptions() {
  std::string commands;
  const auto send = [&](const OptionValues& options, bool even_if_not_offered) {
    for (const auto& [name, value] : options) {
      std::string* offered = OfferedOption(name);
      if (offered != nullptr) *offered = value;
      if (offered == nullptr) introduction_.not_offered.push_back(name);
      if (offered != nullptr || even_if_not_offered)
        absl::StrAppend(&commands, "setoption name ", name, " value ", value, "\n");
    }
  };
  send(OptionsFor(rules_), false);
  send(spec_.options, true);
  std::string complaint;
  RETURN_IF_ERROR(Synchronise(commands, [&](Words words) {
    if (complaint.empty()) complaint = ComplaintIn(words);
  }));
  if (complaint.empty()) return absl::OkStatus();
  Kill();
  return Refuse("it refused an option: ", Printable(complaint));
}

absl::Status Player::NewGame(int seed) {
  if (!process_) RETURN_IF_ERROR(Start());
  const bool user_set_seed = std::ranges::any_of(
      spec_.options, [](const auto& option) { return IsSameOptionName(option.first, "Seed"); });
  const bool send_seed = OfferedOption("Seed") != nullptr && !user_set_seed;
  return Synchronise((send_seed ? absl::StrCat("setoption name Seed value ", seed, "\n") : "") +
                     spec_.protocol + "newgame\n");
}

absl::StatusOr<Answer> Player::Think(const std::string& position, const Limits& limits,
                                     Duration timeout) {
  const bool is_ugi = spec_.protocol == "ugi";
  const Duration start = SteadyNow();
  const Deadline deadline = In(timeout);
  Answer answer;
  const absl::Status sent =
      process_->Write(position + "\n" + GoCommand(limits, is_ugi) + "\n", deadline);
  if (!sent.ok()) return Fault(sent, "bestmove");
  const auto reply =
      process_->Await("bestmove", deadline, [&](Words words) { ReadInfo(words, is_ugi, answer); });
  if (!reply.ok()) return Fault(reply.status(), "bestmove");
  answer.elapsed = SteadyNow() - start;
  answer.move = WordAfter(*reply, "bestmove");
  return answer;
}

absl::Status Player::Synchronise(const std::string& commands,
                                 const std::function<void(Words)>& on_line) {
  const Deadline deadline = In(kReadyTimeout);
  absl::Status status = process_->Write(commands + "isready\n", deadline);
  if (status.ok()) status = process_->Await("readyok", deadline, on_line).status();
  return status.ok() ? status : Fault(status, "readyok");
}

std::string* Player::OfferedOption(const std::string& name) {
  for (auto& [offered, value] : introduction_.options) {
    if (IsSameOptionName(offered, name)) return &value;
  }
  return nullptr;
}

absl::Status Player::Fault(const absl::Status& cause, const std::string& awaited) {
  std::string what = "it did not answer " + awaited;
  if (absl::IsDeadlineExceeded(cause)) what += " in time";
  if (absl::IsResourceExhausted(cause)) what = MessageOf(cause) + " instead of " + awaited;
  if (absl::IsUnavailable(cause)) {
    const std::optional<int> exit_status = process_->Wait(In(kQuitTimeout));
    what = (exit_status ? absl::StrCat("it ended with status ", *exit_status) : MessageOf(cause)) +
           " before " + awaited;
  }
  Kill();
  return {cause.code(), what};
}

}  // namespace baghchal
