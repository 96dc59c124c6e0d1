#include "protocol/api/wasm/questions.h"

#include <algorithm>
#include <cstdlib>
#include <deque>

#include "engine/system/status_macros.h"
#include "protocol/api/api.h"
#include "protocol/api/wasm/blocks.h"
#include "protocol/api/wasm/weights.h"

namespace baghchal {
namespace {

constexpr std::string_view kPlan = "plan ";

struct Question {
  int id;
  std::string name;
  std::string body;
  bool is_plan = false;
  bool is_cancelled = false;
};

// Searches run one at a time. Other questions are answered as they arrive, even during a search.
class Answerer {
 public:
  Answerer(const Api& api, FetchedBlocks& blocks, Host& host)
      : api_(api), blocks_(blocks), host_(host) {}

  [[noreturn]] void Run() {
    while (true) {
      while (searches_.empty()) Accept(host_.Receive());
      if (!ShouldStop()) Answer(searches_.front());
      searches_.pop_front();
    }
  }

 private:
  void Accept(const Message& message) {
    if (const Message weights = message["weights"]; !weights.isUndefined()) {
      // A search that is running goes on without them.
      if (!UnpackWeights(weights).ok()) std::abort();  // The page has checked them.
      return;
    }
    const int id = message["id"].as<int>();
    const auto name = message["name"].as<std::string>();
    if (name == "blocks") return Reply(id, AddBlocks(message["body"], blocks_));
    const bool is_plan = name.starts_with(kPlan);
    const Question question = {id, name.substr(is_plan ? kPlan.size() : 0),
                               message["body"].as<std::string>(), is_plan};
    if (question.name == "cancel") {
      const auto search = std::ranges::find(searches_, question.id, &Question::id);
      if (search != searches_.end()) search->is_cancelled = true;
    } else if (is_plan || Api::NeedsSearch(question.name)) {
      searches_.push_back(question);
    } else {
      Answer(question);
    }
  }

  bool ShouldStop() {
    while (const std::optional<Message> message = host_.Poll()) Accept(*message);
    return searches_.front().is_cancelled;
  }

  void Answer(const Question& question) {
    const auto should_stop = [&] { return ShouldStop(); };
    const absl::StatusOr<std::string> answer =
        question.is_plan ? api_.Plan(question.name, question.body, should_stop)
                         : api_.Answer(question.name, question.body, should_stop);
    if (!question.is_cancelled) Reply(question.id, answer);
  }

  void Reply(int id, const absl::StatusOr<std::string>& answer) {
    Message reply = Message::object();
    reply.set("id", id);
    reply.set("ok", answer.ok());
    reply.set("body", answer.ok() ? *answer : ErrorAsJson(answer.status()));
    host_.Send(reply);
  }

  const Api& api_;
  FetchedBlocks& blocks_;
  Host& host_;
  std::deque<Question> searches_;  // The first is running.
};

}  // namespace

absl::Status ServeQuestions(Host& host, const std::string& table_folder) {
  const auto on_fault = [&](const absl::Status& fault) { host.SendError(fault); };
  const auto blocks = std::make_shared<FetchedBlocks>(TablesNamed(host.Receive()));
  const auto tablebase =
      std::make_shared<Tablebase>(table_folder, TablebaseObserver{on_fault}, blocks);
  ASSIGN_OR_RETURN(const Api api, Api::Create({.tablebase = tablebase}, kDefaultMoveTime, 1));
  Answerer(api, *blocks, host).Run();
}

}  // namespace baghchal
