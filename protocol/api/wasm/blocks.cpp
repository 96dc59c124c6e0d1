#include "protocol/api/wasm/blocks.h"

#include <algorithm>

#include "protocol/formats/text/json.h"

namespace baghchal {
namespace {

// The site is built with no other names than those of TableFiles.
TableId TableNamed(const Message& name) {
  const std::vector<TableId> tables = TableFiles(BlockedGoats::kDraw);
  return *std::ranges::find(tables, name.as<std::string>(), &TableId::FileName);
}

}  // namespace

std::vector<TableId> TablesNamed(const Message& names) {
  std::vector<TableId> tables;
  for (const Message& name : emscripten::vecFromJSArray<Message>(names))
    tables.push_back(TableNamed(name));
  return tables;
}

std::string AddBlocks(const Message& arrivals, FetchedBlocks& blocks) {
  Json places = Json::array();
  for (const Message& arrival : emscripten::vecFromJSArray<Message>(arrivals)) {
    const auto text = arrival["bytes"].as<std::string>();
    const std::span<const std::byte> bytes = std::as_bytes(std::span(text));
    const auto found =
        blocks.Add({TableNamed(arrival["table"]), arrival["number"].as<std::uint32_t>()}, bytes);
    places.push_back(found.ok() ? Json{found->begin() - bytes.begin(), found->end() - bytes.begin()}
                                : Json());
  }
  return Dump(places);
}

}  // namespace baghchal
