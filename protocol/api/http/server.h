// Serves the page and its questions over HTTP.
#pragma once

#include <map>
#include <string>
#include <string_view>

#include "absl/status/status.h"
#include "protocol/api/api.h"
#include "protocol/api/http/running_server.h"

namespace baghchal {

inline constexpr int kDefaultPort = 8420;

// Each file's bytes, by a path such as "/index.html".
using StaticFiles = std::map<std::string, std::string_view>;

// Prints the page's address, and serves it until that fails. Port 0 means any free port. If a
// baghchal-web with all of `flags` has the port already, this prints its address and succeeds.
absl::Status ServePage(const Api& api, const StaticFiles& files, const std::string& host, int port,
                       const GivenFlags& flags);

}  // namespace baghchal
