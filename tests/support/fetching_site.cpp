#include "tests/support/fetching_site.h"

#include <algorithm>
#include <array>
#include <stdexcept>
#include <utility>

namespace baghchal {
namespace {

std::vector<TableId> TablesIn(const std::filesystem::path& folder) {
  std::vector<TableId> ids = TableFiles(BlockedGoats::kDraw, Detail::kResults);
  std::erase_if(ids, [&](TableId id) { return !exists(folder / id.FileName()); });
  return ids;
}

void Check(const absl::Status& status) {
  if (!status.ok()) throw std::runtime_error(std::string(status.message()));
}

}  // namespace

std::string BytesAround(const std::filesystem::path& folder, BlockId id) {
  constexpr std::uint32_t kMargin = 100;
  const File file = File::OpenToRead(folder / id.table.FileName()).value();
  std::array<std::uint32_t, 2> ends{};
  Check(file.Read(sizeof(FileHeader) + id.number * sizeof(std::uint32_t), BytesOf(ends)));
  const std::uint32_t start = ends[0] - kMargin;
  std::string bytes(std::min<std::uint64_t>(ends[1] + kMargin, file.Size()) - start, '\0');
  Check(file.Read(start, std::as_writable_bytes(std::span(bytes))));
  return bytes;
}

FetchingSite::FetchingSite(std::filesystem::path host, const std::filesystem::path& stored,
                           Duration move_time)
    : host_(std::move(host)),
      blocks_(std::make_shared<FetchedBlocks>(TablesIn(host_))),
      tablebase_(std::make_shared<Tablebase>(stored, TablebaseObserver(), blocks_)),
      api_(Api::Create({.tablebase = tablebase_}, move_time, 1).value()) {}

void FetchingSite::Fetch(BlockId id) {
  const std::string bytes = BytesAround(host_, id);
  Check(blocks_->Add(id, std::as_bytes(std::span(bytes))).status());
  ++blocks_fetched_;
}

int FetchingSite::Gather(const std::string& name, const Json& request) {
  for (int batches = 0;; ++batches) {
    const JsonInput plan = JsonInput::parse(api_.Plan(name, Dump(request)).value());
    if (plan["blocks"].empty()) return batches;
    for (const JsonInput& block : plan["blocks"]) {
      const auto file = block["table"].get<std::string>();
      Fetch({*std::ranges::find(blocks_->tables(), file, &TableId::FileName),
             block["number"].get<std::uint32_t>()});
    }
  }
}

JsonInput FetchingSite::Ask(const std::string& name, const Json& request) const {
  return JsonInput::parse(api_.Answer(name, Dump(request)).value());
}

JsonInput FetchingSite::ProvenMove(Json request) {
  request["candidate"] = Ask("move", request)["move"].get<std::string>();
  Gather("move", request);
  return Ask("move", request);
}

}  // namespace baghchal
