// The JavaScript that runs the engine, as clients/web/engine/host.js describes it.
//
// There is one thread, and it must return to JavaScript's event loop before a message can arrive.
// Asyncify makes that look like a call that blocks: it saves the C++ stack, returns, and restores
// the stack later. Threads would need shared memory, and so special HTTP headers.
#pragma once

#include <emscripten/val.h>

#include <optional>
#include <utility>

#include "absl/status/status.h"
#include "engine/search/supervisor.h"

namespace baghchal {

using Message = emscripten::val;

class Host {
 public:
  explicit Host(emscripten::val host) : host_(std::move(host)) {}

  void Send(const Message& message) const { host_.call<void>("send", message); }
  // Sends {fault}, with the error as JSON.
  void SendError(const absl::Status& error) const;
  // Waits for the next message.
  Message Receive();
  // The next message, if one has arrived. A search may call this thousands of times a second.
  std::optional<Message> Poll();

 private:
  void Await(const char* event);
  std::optional<Message> TakeMessage();

  const emscripten::val host_;
  Duration last_pause_{};
  unsigned polls_ = 0;
  bool may_have_message_ = true;  // A message can arrive only during a pause.
};

}  // namespace baghchal
