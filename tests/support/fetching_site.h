// The engine as the site runs it, but with its blocks fetched from a folder.
#pragma once

#include <filesystem>
#include <memory>
#include <string>

#include "protocol/api/api.h"
#include "protocol/formats/text/json.h"

namespace baghchal {

// The block with a few bytes of its neighbours on each side, as a range of its file would have it.
std::string BytesAround(const std::filesystem::path& folder, BlockId id);

class FetchingSite {
 public:
  // `host` has the tables. `stored` has the files that the engine has whole, such as the
  // differences.
  FetchingSite(std::filesystem::path host, const std::filesystem::path& stored, Duration move_time);

  const Tablebase& tablebase() const { return *tablebase_; }
  int blocks_fetched() const { return blocks_fetched_; }

  void Fetch(BlockId id);
  // Fetches until the question needs no more. Returns the number of batches.
  int Gather(const std::string& name, const Json& request);
  // Answers from the blocks at hand.
  JsonInput Ask(const std::string& name, const Json& request) const;
  // Gets a move, fetches its proof, and asks again.
  JsonInput ProvenMove(Json request);

 private:
  const std::filesystem::path host_;
  const std::shared_ptr<FetchedBlocks> blocks_;
  const std::shared_ptr<const Tablebase> tablebase_;
  const Api api_;
  int blocks_fetched_ = 0;
};

}  // namespace baghchal
