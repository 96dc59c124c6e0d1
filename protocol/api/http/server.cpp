#include "protocol/api/http/server.h"

#include <httplib.h>

#include <chrono>
#include <filesystem>
#include <memory>
#include <optional>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/numbers.h"
#include "engine/system/status_macros.h"
#include "messages/http.h"
#include "protocol/formats/text/words.h"
#include "protocol/os/network.h"
#include "protocol/os/output.h"

namespace baghchal {
namespace {

using httplib::Request;
using httplib::Response;

// Enough threads that queued searches never block a quick request.
constexpr int kThreads = 3 * EnginePool::kMaxWaiting;
constexpr const char* kJson = "application/json";

constexpr std::size_t kMaxBodyBytes = std::size_t{1} << 20;
// A body that is too long is still read up to this size, and dropped. Closing the connection with
// bytes unread would reset it, and the client could lose our answer.
constexpr std::size_t kMaxDroppedBytes = std::size_t{16} << 20;
constexpr std::chrono::seconds kTimeToSend{5};

void ServeFile(const StaticFiles& files, const Request& request, Response& response) {
  static const std::map<std::string, const char*> kTypes = {
      {".css", "text/css; charset=utf-8"},
      {".html", "text/html; charset=utf-8"},
      {".js", "text/javascript; charset=utf-8"},
      {".svg", "image/svg+xml; charset=utf-8"},
      {".woff2", "font/woff2"}};
  const auto file = files.find(request.path == "/" ? "/index.html" : request.path);
  if (file == files.end()) {
    response.status = 404;
    return;
  }
  response.set_content(file->second.data(), file->second.size(),
                       kTypes.at(std::filesystem::path(file->first).extension().string()));
}

void Reject(Response& response, int status, const absl::Status& error) {
  response.status = status;
  response.set_content(ErrorAsJson(error), kJson);
}

void ServeAnswer(const Api& api, const Request& request, const httplib::ContentReader& read_body,
                 Response& response) {
  // The library's timeout is for each read, so a slow trickle would never run into it.
  const auto deadline = std::chrono::steady_clock::now() + kTimeToSend;
  std::string body;
  const bool is_whole = read_body([&](const char* bytes, std::size_t count) {
    if (body.size() <= kMaxBodyBytes) body.append(bytes, count);
    return std::chrono::steady_clock::now() < deadline;
  });
  if (body.size() > kMaxBodyBytes) return Reject(response, 413, msg::request_too_long());
  if (!is_whole) return Reject(response, 408, msg::request_too_slow());

  const absl::StatusOr<std::string> answer = api.Answer(request.matches[1], body);
  if (answer.ok()) return response.set_content(*answer, kJson);
  const absl::Status& fault = answer.status();
  Reject(response,
         absl::IsNotFound(fault)            ? 404
         : absl::IsResourceExhausted(fault) ? 503
                                            : 400,
         fault);
}

bool MeansEverywhere(const std::string& host) { return host == "0.0.0.0" || host == "::"; }

// Guards against DNS rebinding: another site could point its own name at this machine.
bool IsOwnHost(const std::string& header, const std::string& host) {
  const std::string name =
      absl::AsciiStrToLower(header.starts_with('[') ? header.substr(1, header.find(']') - 1)
                                                    : header.substr(0, header.rfind(':')));
  return name == "localhost" || name == "127.0.0.1" || name == "::1" ||
         absl::EqualsIgnoreCase(name, host) || (MeansEverywhere(host) && IsIpAddress(name));
}

// Explains an error that has no text yet, such as one that the library found.
void ExplainError(const Request& /*request*/, Response& response) {
  if (!response.body.empty()) return;
  if (response.status == 400) Reject(response, 400, msg::bad_headers());
  if (response.status == 404) Reject(response, 404, msg::no_route());
}

// Returns whether the request is refused. Its body has not been read yet.
bool Guard(const std::string& host, const Request& request, Response& response) {
  const std::string named = request.get_header_value("Host");
  std::uint64_t length = 0;
  const bool has_length = absl::SimpleAtoi(request.get_header_value("Content-Length"), &length);
  if (request.get_header_value_count("Host") != 1 || !IsOwnHost(named, host)) {
    Reject(response, 403, msg::foreign_host(Printable(named)));
  } else if (request.has_header("Origin") &&
             request.get_header_value("Origin") != "http://" + named) {
    Reject(response, 403, msg::foreign_origin());
  } else if (request.has_header("Transfer-Encoding") || request.has_header("Content-Encoding") ||
             request.is_multipart_form_data() || (request.method == "POST" && !has_length)) {
    Reject(response, 411, msg::request_not_plain());
  } else if (length > kMaxDroppedBytes) {
    Reject(response, 413, msg::request_too_long());
  } else if (length > 0 && request.method != "POST") {
    // The library would read this body with no deadline.
    Reject(response, 404, msg::no_route());
  } else if (request.has_header("Range")) {
    Reject(response, 416, msg::range_refused());
  } else {
    return false;
  }
  return true;
}

struct Listener {
  std::unique_ptr<httplib::Server> server;
  int port;
};

// Port 0 means any. Each try has a new server, since one that has failed may refuse to bind again.
std::optional<Listener> TryToBind(const char* host, int port) {
  auto server = std::make_unique<httplib::Server>();
  server->set_socket_options(RefuseToSharePort);
  const int bound = port == 0 ? server->bind_to_any_port(host) : port;
  if (bound < 0 || (port != 0 && !server->bind_to_port(host, port))) return std::nullopt;
  return Listener{std::move(server), bound};
}

std::string UrlOf(const std::string& host, int port) {
  return absl::StrCat("http://", absl::StrContains(host, ':') ? "[" + host + "]" : host, ":", port,
                      "/");
}

// Prints the addresses that a browser can open, the likeliest first.
void Announce(const std::string& host, int port, const char* remark) {
  const bool is_everywhere = MeansEverywhere(host);
  const std::vector<std::string> others =
      is_everywhere ? NetworkAddresses() : std::vector<std::string>();
  const std::string here = UrlOf(is_everywhere ? "localhost" : host, port);
  for (const std::string& address : others) PrintLine(UrlOf(address, port));
  if (others.empty()) PrintLine(here);
  if (is_everywhere && others.empty()) PrintNote(msg::no_network());
  PrintToStderr(absl::StrCat("Open ", others.size() > 1 ? "one of those addresses" : "that address",
                             " in a browser", others.empty() ? "" : " on the same network", ". ",
                             remark));
  BrowseIfDoubleClicked(here);
}

// Sends the user to the server that has the port, if it is the one that they asked for.
absl::Status UseRunningServer(const std::string& host, int port, const GivenFlags& flags) {
  // The library does not say why a bind failed. If another port works, the host was not the cause.
  if (!TryToBind(host.c_str(), 0)) return msg::no_such_address(Printable(host), port);
  RETURN_IF_ERROR(CheckRunningServer(MeansEverywhere(host) ? "127.0.0.1" : host, port, flags));
  Announce(host, port, "baghchal-web is already running there.");
  return absl::OkStatus();
}

}  // namespace

absl::Status ServePage(const Api& api, const StaticFiles& files, const std::string& host, int port,
                       const GivenFlags& flags) {
  const std::optional<Listener> listener = TryToBind(host.c_str(), port);
  if (!listener) return UseRunningServer(host, port, flags);
  httplib::Server& server = *listener->server;
  // A connection carries one request, so an idle tab holds no thread.
  server.set_keep_alive_max_count(1);
  server.set_keep_alive_timeout(kTimeToSend.count());
  server.set_read_timeout(kTimeToSend);
  server.set_write_timeout(kTimeToSend);
  server.set_payload_max_length(kMaxDroppedBytes);
  server.new_task_queue = [] { return new httplib::ThreadPool(kThreads); };
  httplib::Headers headers = {
      {"Content-Security-Policy", "default-src 'self'; base-uri 'none'; frame-ancestors 'none'"},
      {"X-Content-Type-Options", "nosniff"},
      {"Cache-Control", "no-cache"}};
  for (const auto& [name, value] : IdentityHeaders(flags)) headers.emplace(name, value);
  server.set_default_headers(headers);
  server.set_pre_routing_handler([&](const Request& request, Response& response) {
    using Handling = httplib::Server::HandlerResponse;
    return Guard(host, request, response) ? Handling::Handled : Handling::Unhandled;
  });
  server.set_error_handler(ExplainError);
  server.Get("/.{0,40}", [&](const Request& request, Response& response) {
    ServeFile(files, request, response);
  });
  server.Post("/api/([a-z]{1,20})", [&](const Request& request, Response& response,
                                        const httplib::ContentReader& read_body) {
    ServeAnswer(api, request, read_body, response);
  });

  Announce(host, listener->port, "Ctrl-C stops the server.");
  if (OutputError()) return msg::address_not_printed();
  server.listen_after_bind();
  return msg::server_stopped();
}

}  // namespace baghchal
