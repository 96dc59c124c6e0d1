#include "protocol/os/network.h"

#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>
#include <sys/socket.h>

#include <array>

namespace baghchal {

// The system lists its hardware before the interfaces that containers and tunnels add.
std::vector<std::string> NetworkAddresses() {
  ifaddrs* first = nullptr;
  if (getifaddrs(&first) != 0) return {};
  std::vector<std::string> addresses;
  for (const ifaddrs* entry = first; entry != nullptr; entry = entry->ifa_next) {
    const bool is_connected = (entry->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) == IFF_RUNNING;
    if (!is_connected || entry->ifa_addr == nullptr || entry->ifa_addr->sa_family != AF_INET)
      continue;
    std::array<char, INET_ADDRSTRLEN> text{};
    const in_addr& address = reinterpret_cast<const sockaddr_in*>(entry->ifa_addr)->sin_addr;
    addresses.emplace_back(inet_ntop(AF_INET, &address, text.data(), text.size()));
  }
  freeifaddrs(first);
  return addresses;
}

void RefuseToSharePort(Socket socket) {
  const int yes = 1;
  setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
}

void BrowseIfDoubleClicked(const std::string& /*url*/) {}

void WaitIfDoubleClicked() {}

}  // namespace baghchal
