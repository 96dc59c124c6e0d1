// Early returns for absl::Status and absl::StatusOr, which Abseil leaves to its users.
#pragma once

#include <utility>

#include "absl/status/status.h"
#include "absl/status/statusor.h"

#define RETURN_IF_ERROR(expression)                                         \
  do {                                                                      \
    if (absl::Status failure = (expression); !failure.ok()) return failure; \
  } while (false)

#define BAGHCHAL_JOIN_TOKENS(a, b) a##b
#define BAGHCHAL_JOIN(a, b) BAGHCHAL_JOIN_TOKENS(a, b)

// ASSIGN_OR_RETURN(const Move move, ParseMove(text));
#define ASSIGN_OR_RETURN(target, expression) \
  BAGHCHAL_ASSIGN_OR_RETURN(BAGHCHAL_JOIN(or_error_, __LINE__), target, expression)

// NOLINTBEGIN(bugprone-macro-parentheses): `target` may be a declaration.
#define BAGHCHAL_ASSIGN_OR_RETURN(or_error, target, expression) \
  auto or_error = (expression);                                 \
  if (!or_error.ok()) return or_error.status();                 \
  target = *std::move(or_error)
// NOLINTEND(bugprone-macro-parentheses)
