// cpp-httplib's server, with limits that it lacks: on a whole request's bytes, headers included,
// and on the time that they take to arrive. A connection carries one request, so an idle tab holds
// no thread.
#pragma once

#include <httplib.h>

#include <cstddef>

namespace baghchal {

inline constexpr std::size_t kMaxBodyBytes = std::size_t{1} << 20;

class BoundedServer : public httplib::Server {
 public:
  // Lets a burst of connections wait to be accepted. Call it after binding.
  void WidenBacklog();

 private:
  bool process_and_close_socket(socket_t socket) override;
};

}  // namespace baghchal
