#include "protocol/os/network.h"

#include <iphlpapi.h>
#include <shellapi.h>

#include <array>
#include <cstdio>
#include <tuple>

#include "protocol/os/output.h"
#include "protocol/os/stream.h"

namespace baghchal {
namespace {

// A program that a shell started shares its console, so being alone in it means a double click.
bool IsDoubleClicked() {
  DWORD id = 0;
  return IsTerminal(StandardOutput()) && GetConsoleProcessList(&id, 1) == 1;
}

}  // namespace

// Adapters with a gateway come first, since those of virtual machines have none.
std::vector<std::string> NetworkAddresses() {
  std::vector<IP_ADAPTER_ADDRESSES> adapters(1024);  // Also holds what the entries point to.
  ULONG bytes = adapters.size() * sizeof adapters[0];
  if (GetAdaptersAddresses(AF_INET, GAA_FLAG_INCLUDE_GATEWAYS, nullptr, adapters.data(), &bytes) !=
      NO_ERROR)
    return {};
  std::vector<std::string> addresses;
  for (const auto* adapter = adapters.data(); adapter != nullptr; adapter = adapter->Next) {
    const auto* entry = adapter->FirstUnicastAddress;
    if (adapter->OperStatus != IfOperStatusUp || adapter->IfType == IF_TYPE_SOFTWARE_LOOPBACK ||
        entry == nullptr)
      continue;
    std::array<char, INET_ADDRSTRLEN> text{};
    in_addr address = reinterpret_cast<const sockaddr_in*>(entry->Address.lpSockaddr)->sin_addr;
    addresses.emplace(adapter->FirstGatewayAddress != nullptr ? addresses.begin() : addresses.end(),
                      inet_ntop(AF_INET, &address, text.data(), text.size()));
  }
  return addresses;
}

// Windows refuses a port in use by default. Calling this only keeps the HTTP library from setting
// SO_REUSEADDR.
void RefuseToSharePort(Socket /*socket*/) {}

void BrowseIfDoubleClicked(const std::string& url) {
  if (IsDoubleClicked())
    ShellExecuteA(nullptr, "open", url.c_str(), nullptr, nullptr, SW_SHOWNORMAL);
}

void WaitIfDoubleClicked() {
  if (!IsDoubleClicked()) return;
  PrintToStderr("Press Enter to close this window.");
  std::ignore = std::getchar();
}

}  // namespace baghchal
