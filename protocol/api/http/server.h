// Serves the page and its questions over HTTP.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "absl/status/status.h"
#include "protocol/api/api.h"

namespace baghchal {

inline constexpr int kDefaultPort = 8420;

// Each file's bytes, by a path such as "/index.html".
using StaticFiles = std::map<std::string, std::string_view>;

// Prints the page's address, and returns only on failure. Port 0 means any free port. With no
// `port`, it takes the default one, or any free one if that is in use.
absl::Status ServePage(const Api& api, const StaticFiles& files, const std::string& host,
                       std::optional<int> port);

}  // namespace baghchal
