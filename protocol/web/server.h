// Serves the page and its questions over HTTP.
#pragma once

#include <optional>
#include <string>

#include "absl/status/status.h"
#include "protocol/api/api.h"

namespace baghchal {

inline constexpr int kDefaultPort = 8420;

// Prints the page's address, and returns only on failure. With no `port` it takes the default one
// or, if that is in use, any free one; 0 asks for the latter.
absl::Status ServePage(const Api& api, const std::string& host, std::optional<int> port);

}  // namespace baghchal
