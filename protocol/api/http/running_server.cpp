#include "protocol/api/http/running_server.h"

#include <httplib.h>

#include <chrono>
#include <filesystem>
#include <vector>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "messages/http.h"
#include "protocol/bci/options/identity.h"
#include "protocol/formats/text/words.h"

namespace baghchal {
namespace {

constexpr const char* kVersionHeader = "Baghchal-Version";
constexpr const char* kFlagsHeader = "Baghchal-Flags";
constexpr std::chrono::seconds kTimeToAnswer{2};

// A hash, so that the server does not tell the network the names of its folders.
std::string Fingerprint(const std::string& flag, const std::string& value) {
  // A relative path means another file in another folder.
  std::error_code is_no_path;
  const std::filesystem::path path = std::filesystem::canonical(value, is_no_path);
  const std::size_t hash = std::hash<std::string>()(is_no_path ? value : path.string());
  return absl::StrCat(flag, "=", absl::Hex(hash), ";");
}

}  // namespace

std::map<std::string, std::string> IdentityHeaders(const GivenFlags& flags) {
  std::string fingerprints;
  for (const auto& [flag, value] : flags) fingerprints += Fingerprint(flag, value);
  return {{kVersionHeader, kVersion}, {kFlagsHeader, fingerprints}};
}

absl::Status CheckRunningServer(const std::string& host, int port, const GivenFlags& flags) {
  httplib::Client client(host, port);
  client.set_connection_timeout(kTimeToAnswer);
  client.set_max_timeout(kTimeToAnswer);
  const httplib::Result answer = client.Head("/");
  if (!answer || answer->status != 200 || !answer->has_header(kVersionHeader))
    return msg::port_in_use(port);
  const std::string version = answer->get_header_value(kVersionHeader);
  if (version != kVersion) return msg::running_other_version(Printable(version), port);

  std::vector<std::string> missing;
  for (const auto& [flag, value] : flags) {
    if (!absl::StrContains(answer->get_header_value(kFlagsHeader), Fingerprint(flag, value)))
      missing.push_back(absl::StrCat(flag, " ", Printable(value)));
  }
  if (!missing.empty()) return msg::running_without_flags(port, absl::StrJoin(missing, " "));
  return absl::OkStatus();
}

}  // namespace baghchal
