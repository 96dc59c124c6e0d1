// The input is the name of a question, a line end, and the request.
#include "protocol/api/api.h"
#include "protocol/formats/text/json.h"
#include "protocol/formats/text/words.h"
#include "tests/fuzz/harness.h"
#include "tests/fuzz/targets.h"

namespace baghchal {

void FuzzWeb(std::string_view input) {
  static const Api kApi =
      Api::Create({.hash_mebibytes = 1, .seed = 1}, Duration::zero(), 1).value();
  const std::string name(input.substr(0, input.find('\n')));
  if (name == "puzzle") return;  // It reads one number, and then works for long.
  const absl::StatusOr<std::string> answer =
      kApi.Answer(name, std::string(input.substr(name.size())));
  Require(JsonInput::accept(answer.ok() ? *answer : ErrorAsJson(answer.status())),
          "the answer is JSON");
}

}  // namespace baghchal
