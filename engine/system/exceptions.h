// Turns exceptions into errors at the edge of a library or a program.
#pragma once

#include <new>
#include <stdexcept>
#include <string>
#include <system_error>
#include <utility>

#include "absl/status/statusor.h"
#include "messages/engine.h"

namespace baghchal {

// Carries an error, with its code, out of a function that cannot return a status.
struct Failure : std::runtime_error {
  explicit Failure(absl::Status cause)
      : std::runtime_error(std::string(cause.message())), status(std::move(cause)) {}

  absl::Status status;
};

inline void ThrowIfError(const absl::Status& status) {
  if (!status.ok()) throw Failure(status);
}

template <typename T>
T ValueOrThrow(absl::StatusOr<T> result) {
  ThrowIfError(result.status());
  return *std::move(result);
}

// Returns work(), which is a Status or a StatusOr, or else an error for whatever it throws.
template <typename Work>
auto CatchExceptions(const Work& work) -> decltype(work()) try {
  return work();
} catch (const Failure& failure) {
  return failure.status;
} catch (const std::bad_alloc&) {
  return msg::out_of_memory();
} catch (const std::exception& error) {
  const auto* refusal = dynamic_cast<const std::system_error*>(&error);
  if (refusal != nullptr && refusal->code() == std::errc::resource_unavailable_try_again)
    return msg::out_of_threads();
  return msg::exception(error.what());
} catch (...) {
  return msg::unknown_exception();
}

}  // namespace baghchal
