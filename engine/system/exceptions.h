// Turns exceptions into errors at the edge of a library or a program.
#pragma once

#include <new>
#include <system_error>

#include "absl/status/status.h"
#include "messages/engine.h"

namespace baghchal {

// Returns work(), which is a Status or a StatusOr, or else an error for whatever it throws.
template <typename Work>
auto CatchExceptions(const Work& work) -> decltype(work()) try {
  return work();
} catch (const std::bad_alloc&) {
  return msg::out_of_memory();
} catch (const std::exception& error) {
  const auto* failure = dynamic_cast<const std::system_error*>(&error);
  if (failure != nullptr && failure->code() == std::errc::resource_unavailable_try_again)
    return msg::out_of_threads();
  return msg::exception(error.what());
} catch (...) {
  return msg::unknown_exception();
}

}  // namespace baghchal
