// What a web server needs of the system, besides the HTTP library.
#pragma once

#ifdef _WIN32
#include <ws2tcpip.h>
#else
#include <arpa/inet.h>
#endif

#include <string>
#include <vector>

namespace baghchal {

#ifdef _WIN32
using Socket = SOCKET;
#else
using Socket = int;
#endif

// Whether the name is an address in numbers, of IPv4 or IPv6.
inline bool IsIpAddress(const std::string& name) {
  in6_addr address{};
  return inet_pton(AF_INET, name.c_str(), &address) == 1 ||
         inet_pton(AF_INET6, name.c_str(), &address) == 1;
}

// The IPv4 addresses at which other machines may reach this one, the likeliest first.
std::vector<std::string> NetworkAddresses();

// Makes a bind fail on a port that is in use, but not on one that was in use a moment ago.
void RefuseToSharePort(Socket socket);

// Opens the user's browser, if this program was started by a double click on Windows.
void BrowseIfDoubleClicked(const std::string& url);
// In the same case, waits for Enter, since the window would close before an error could be read.
void WaitIfDoubleClicked();

}  // namespace baghchal
