// Early returns for absl::Status and absl::StatusOr, which Abseil leaves to its users.
#pragma once

#include <utility>

#include "absl/status/status.h"
#include "absl/status/statusor.h"

#define BAGHCHAL_JOIN_TOKENS(a, b) a##b
#define BAGHCHAL_JOIN(a, b) BAGHCHAL_JOIN_TOKENS(a, b)

#define RETURN_IF_ERROR(expression) \
  BAGHCHAL_RETURN_IF_ERROR(BAGHCHAL_JOIN(failure_, __COUNTER__), expression)

// ASSIGN_OR_RETURN(const Move move, ParseMove(text));
#define ASSIGN_OR_RETURN(target, expression) \
  BAGHCHAL_ASSIGN_OR_RETURN(BAGHCHAL_JOIN(or_error_, __COUNTER__), target, expression)

// NOLINTBEGIN(bugprone-macro-parentheses): some arguments are declarations.
#define BAGHCHAL_RETURN_IF_ERROR(failure, expression)                       \
  do {                                                                      \
    if (absl::Status failure = (expression); !failure.ok()) return failure; \
  } while (false)

#define BAGHCHAL_ASSIGN_OR_RETURN(or_error, target, expression) \
  auto or_error = (expression);                                 \
  if (!or_error.ok()) return or_error.status();                 \
  target = *std::move(or_error)
// NOLINTEND(bugprone-macro-parentheses)
