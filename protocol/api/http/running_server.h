// Lets a server that finds its port taken recognise another baghchal-web there. A browser keeps
// games for each port, so moving to a free one would make them seem lost.
#pragma once

#include <map>
#include <string>

#include "absl/status/status.h"

namespace baghchal {

// The value of each flag that the user gave, by a name such as "--tables".
using GivenFlags = std::map<std::string, std::string>;

// The headers by which a server with these flags is recognised.
std::map<std::string, std::string> IdentityHeaders(const GivenFlags& flags);

// Succeeds if this version of baghchal-web answers there, and was started with all of `flags`.
// Waits two seconds at most.
absl::Status CheckRunningServer(const std::string& host, int port, const GivenFlags& flags);

}  // namespace baghchal
