#include "protocol/web/server.h"

#include <arpa/inet.h>

#include <cstring>
#include <filesystem>
#include <map>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/numbers.h"
#include "protocol/io/output.h"
#include "protocol/text/words.h"
#include "protocol/web/bounded_server.h"

namespace baghchal {
namespace {

using httplib::Request;
using httplib::Response;

// Enough threads that queued searches never block a quick request.
constexpr int kThreads = 3 * EnginePool::kMaxWaiting;
constexpr const char* kJson = "application/json";

void ServeFile(const Request& request, Response& response) {
  static const std::map<std::string, const char*> kFiles = {
#include "all_files.inc"
  };
  static const std::map<std::string, const char*> kTypes = {{".css", "text/css"},
                                                            {".html", "text/html"},
                                                            {".js", "text/javascript"},
                                                            {".svg", "image/svg+xml"}};
  const auto file = kFiles.find(request.path == "/" ? "/index.html" : request.path);
  if (file == kFiles.end()) {
    response.status = 404;
    return;
  }
  response.set_content(
      file->second,
      absl::StrCat(kTypes.at(std::filesystem::path(file->first).extension()), "; charset=utf-8"));
}

void Reject(Response& response, int status, const std::string& message) {
  response.status = status;
  response.set_content(ErrorAsJson(message), kJson);
}

void ServeAnswer(const Api& api, const Request& request, Response& response) {
  const absl::StatusOr<std::string> answer = api.Answer(request.matches[1], request.body);
  if (answer.ok()) return response.set_content(*answer, kJson);
  const absl::Status& fault = answer.status();
  Reject(response,
         absl::IsNotFound(fault)            ? 404
         : absl::IsResourceExhausted(fault) ? 503
                                            : 400,
         MessageOf(fault));
}

bool IsAddress(const std::string& name) {
  in6_addr address{};
  return inet_pton(AF_INET, name.c_str(), &address) == 1 ||
         inet_pton(AF_INET6, name.c_str(), &address) == 1;
}

// Guards against DNS rebinding: another site could point its own name at this machine.
bool IsOwnHost(const std::string& header, const std::string& host) {
  const std::string name =
      absl::AsciiStrToLower(header.starts_with('[') ? header.substr(1, header.find(']') - 1)
                                                    : header.substr(0, header.rfind(':')));
  const bool listens_everywhere = host == "0.0.0.0" || host == "::";
  return name == "localhost" || name == "127.0.0.1" || name == "::1" ||
         absl::EqualsIgnoreCase(name, host) || (listens_everywhere && IsAddress(name));
}

// Returns whether the request is refused. Its body has not been read yet.
bool Guard(const std::string& host, const Request& request, Response& response) {
  const std::string named = request.get_header_value("Host");
  std::uint64_t length = 0;
  const bool has_length = absl::SimpleAtoi(request.get_header_value("Content-Length"), &length);
  if (request.get_header_value_count("Host") != 1 || !IsOwnHost(named, host)) {
    Reject(response, 403, "this server does not answer to the name " + Quoted(named));
  } else if (request.has_header("Origin") &&
             request.get_header_value("Origin") != "http://" + named) {
    Reject(response, 403, "pages from other sites may not use this server");
  } else if (request.has_header("Transfer-Encoding") || request.has_header("Content-Encoding") ||
             (request.method == "POST" && !has_length)) {
    Reject(response, 411, "a request must be sent plain, with its length");
  } else if (length > kMaxBodyBytes) {
    Reject(response, 413, "the request is longer than 1 MiB");
  } else if (request.has_header("Range")) {
    Reject(response, 416, "files are served whole");
  } else {
    return false;
  }
  return true;
}

// The port, or -1.
int Bind(BoundedServer& server, const std::string& host, std::optional<int> port) {
  // By default the library would share a port that is in use.
  server.set_socket_options([](socket_t socket) {
    const int yes = 1;
    setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
  });
  if (port != 0 && server.bind_to_port(host, port.value_or(kDefaultPort)))
    return port.value_or(kDefaultPort);
  return port.value_or(0) == 0 ? server.bind_to_any_port(host) : -1;
}

}  // namespace

absl::Status ServePage(const Api& api, const std::string& host, std::optional<int> port) {
  BoundedServer server;
  server.new_task_queue = [] { return new httplib::ThreadPool(kThreads); };
  server.set_default_headers(
      {{"Content-Security-Policy", "default-src 'self'; base-uri 'none'; frame-ancestors 'none'"},
       {"X-Content-Type-Options", "nosniff"},
       {"Cache-Control", "no-cache"}});
  server.set_pre_routing_handler([&](const Request& request, Response& response) {
    using Handling = httplib::Server::HandlerResponse;
    return Guard(host, request, response) ? Handling::Handled : Handling::Unhandled;
  });
  server.Get("/.{0,40}", ServeFile);
  server.Post("/api/([a-z]{1,20})", [&](const Request& request, Response& response) {
    ServeAnswer(api, request, response);
  });

  errno = 0;
  const int bound = Bind(server, host, port);
  if (bound < 0) {
    return Refuse("cannot listen on ", Quoted(host), ", port ", port.value_or(kDefaultPort), ": ",
                  errno == 0 ? "no such address" : std::strerror(errno));
  }
  server.WidenBacklog();
  PrintLine(absl::StrCat("http://", absl::StrContains(host, ':') ? "[" + host + "]" : host, ":",
                         bound, "/"));
  if (OutputError() != 0) return absl::UnavailableError("nobody can be told the address");
  PrintNote("Open that address in a browser. Ctrl-C stops the server.");
  server.listen_after_bind();
  return absl::InternalError("the server has stopped listening");
}

}  // namespace baghchal
