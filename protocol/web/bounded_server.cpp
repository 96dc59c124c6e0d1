#include "protocol/web/bounded_server.h"

#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <chrono>

namespace baghchal {
namespace {

using SteadyClock = std::chrono::steady_clock;

constexpr std::size_t kMaxRequestBytes = kMaxBodyBytes + (std::size_t{64} << 10);
constexpr std::chrono::seconds kTimeToSend{5};
constexpr std::chrono::seconds kTimeToHangUp{1};

bool IsReady(int socket, std::int16_t event, SteadyClock::time_point deadline) {
  const auto left =
      std::chrono::duration_cast<std::chrono::milliseconds>(deadline - SteadyClock::now());
  pollfd watched = {.fd = socket, .events = event};
  return left.count() > 0 && poll(&watched, 1, static_cast<int>(left.count())) > 0;
}

class BoundedStream : public httplib::Stream {
 public:
  explicit BoundedStream(int socket) : socket_(socket) {}

  bool is_readable() const override { return IsReady(socket_, POLLIN, deadline_); }
  bool is_writable() const override {
    return IsReady(socket_, POLLOUT, SteadyClock::now() + kTimeToSend);
  }

  ssize_t read(char* bytes, std::size_t size) override {
    if (allowance_ == 0 || !is_readable()) return -1;
    const ssize_t count = recv(socket_, bytes, std::min(size, allowance_), 0);
    allowance_ -= std::max<ssize_t>(count, 0);
    return count;
  }

  ssize_t write(const char* bytes, std::size_t size) override {
    for (std::size_t sent = 0; sent < size;) {
      const ssize_t count =
          is_writable() ? send(socket_, bytes + sent, size - sent, MSG_NOSIGNAL) : -1;
      if (count < 0) return -1;
      sent += count;
    }
    return static_cast<ssize_t>(size);
  }

  void get_remote_ip_and_port(std::string& /*ip*/, int& /*port*/) const override {}
  void get_local_ip_and_port(std::string& /*ip*/, int& /*port*/) const override {}
  socket_t socket() const override { return socket_; }

 private:
  const int socket_;
  const SteadyClock::time_point deadline_ = SteadyClock::now() + kTimeToSend;
  std::size_t allowance_ = kMaxRequestBytes;
};

// Closing with bytes unread would reset the connection, and the client would lose our answer.
void HangUp(int socket) {
  shutdown(socket, SHUT_WR);
  const SteadyClock::time_point deadline = SteadyClock::now() + kTimeToHangUp;
  std::array<char, 1 << 14> unwanted;
  while (IsReady(socket, POLLIN, deadline) &&
         recv(socket, unwanted.data(), unwanted.size(), 0) > 0) {
  }
  close(socket);
}

}  // namespace

void BoundedServer::WidenBacklog() { ::listen(svr_sock_, SOMAXCONN); }

bool BoundedServer::process_and_close_socket(socket_t socket) {
  BoundedStream stream(socket);
  bool closed = false;
  const bool served = process_request(stream, true, closed, nullptr);
  HangUp(socket);
  return served;
}

}  // namespace baghchal
