#include "tuning/match/folder.h"

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <fstream>
#include <memory>
#include <utility>

#include "engine/system/status_macros.h"

namespace baghchal {
namespace {

namespace fs = std::filesystem;

constexpr const char* kManifestFile = "match.json";
constexpr const char* kResultsFile = "results.jsonl";

// Of the manifest, or of one game's record.
constexpr std::size_t kMaxBytes = std::size_t{16} << 20;
constexpr const char* kTooLong = "it is longer than 16 MiB";

absl::Status Concerning(const std::string& place, const absl::Status& status) {
  return status.ok() ? status : Refuse(place, ": ", MessageOf(status));
}

absl::Status AppendText(const File& file, const std::string& text) {
  return file.Write(file.Size(), std::as_bytes(std::span(text)));
}

// Gives each whole line's result and offset to `visit`, and returns where the last one ends.
template <typename Visitor>
absl::StatusOr<std::uint64_t> ScanResults(const fs::path& path, const Visitor& visit) {
  std::ifstream file(path, std::ios::binary);
  if (!file && errno != ENOENT)
    return Refuse(path.string(), ": cannot open: ", std::strerror(errno));
  const std::unique_ptr<char[]> line(new char[kMaxBytes]);
  std::uint64_t offset = 0;
  for (std::int64_t number = 1; file.is_open(); ++number) {
    if (file.getline(line.get(), kMaxBytes).eof()) break;
    const std::string place = absl::StrCat(path.string(), ":", number);
    if (!file) return Refuse(place, ": ", file.bad() ? "it cannot be read" : kTooLong);
    const absl::StatusOr<GameResult> result =
        ParseGameResult({line.get(), line.get() + file.gcount() - 1});
    RETURN_IF_ERROR(Concerning(place, result.ok() ? visit(*result, offset) : result.status()));
    offset += file.gcount();
  }
  return offset;
}

// The saved manifest with the games that `wanted` adds. Nothing if it adds none.
absl::StatusOr<std::optional<Manifest>> CheckAndExtend(const fs::path& folder,
                                                       const Manifest& wanted) {
  ASSIGN_OR_RETURN(const Manifest saved, ReadManifest(folder));
  const int games = saved.settings.games_per_pairing;
  Manifest extended = saved;
  extended.settings.games_per_pairing = std::max(games, wanted.settings.games_per_pairing);
  CarryOver(saved.settings, extended.settings);
  RETURN_IF_ERROR(Concerning(folder.string(), CheckSameMatch(extended, wanted)));
  return extended.settings.games_per_pairing > games ? std::optional(extended) : std::nullopt;
}

absl::Status StartUnlessBegun(const fs::path& folder, const Manifest& manifest) {
  std::error_code ignored;
  if (fs::exists(folder / kManifestFile, ignored)) return absl::OkStatus();
  for (const char* name : {kResultsFile, kGamesFile}) {
    if (fs::exists(folder / name, ignored))
      return Refuse(folder.string(), " has a ", name, " but no ", kManifestFile,
                    "; choose another folder");
  }
  return ReplaceFile(folder / kManifestFile, FormatManifest(manifest));
}

}  // namespace

absl::StatusOr<Manifest> ReadManifest(const fs::path& folder) {
  const fs::path path = folder / kManifestFile;
  ASSIGN_OR_RETURN(const File file, File::OpenToRead(path));
  if (file.Size() > kMaxBytes) return Concerning(path.string(), Refuse(kTooLong));
  std::string text(file.Size(), '\0');
  RETURN_IF_ERROR(file.Read(0, std::as_writable_bytes(std::span(text))));
  absl::StatusOr<Manifest> manifest = ParseManifest(text);
  RETURN_IF_ERROR(Concerning(path.string(), manifest.status()));
  return manifest;
}

absl::Status ReadResults(const fs::path& folder, const ResultHandler& on_result) {
  return ScanResults(
             folder / kResultsFile,
             [&](const GameResult& result, std::uint64_t) { return on_result(WithGame(result)); })
      .status();
}

absl::Status NoSuchGame(const GameResult& result) {
  return Refuse("the match has no game ", result.number + 1);
}

absl::StatusOr<MatchFolder> MatchFolder::Open(const fs::path& folder, const Manifest& manifest,
                                              const ResultHandler& on_result) {
  ASSIGN_OR_RETURN(File lock, File::ClaimFolder(folder));
  RETURN_IF_ERROR(StartUnlessBegun(folder, manifest));
  ASSIGN_OR_RETURN(const std::optional<Manifest> extended, CheckAndExtend(folder, manifest));

  ASSIGN_OR_RETURN(File results, File::OpenToWrite(folder / kResultsFile));
  ASSIGN_OR_RETURN(const std::uint64_t end,
                   ScanResults(results.path(), [&](const GameResult& result, std::uint64_t) {
                     return on_result(WithGame(result));
                   }));
  RETURN_IF_ERROR(results.Truncate(end));
  if (extended) RETURN_IF_ERROR(ReplaceFile(folder / kManifestFile, FormatManifest(*extended)));
  MatchFolder opened(std::move(lock), std::move(results));
  RETURN_IF_ERROR(opened.RewriteGames());
  return opened;
}

absl::Status MatchFolder::Append(const GameResult& result) {
  RETURN_IF_ERROR(AppendText(results_, FormatGameResult(result) + "\n"));
  return AppendText(*games_, result.pgn);
}

absl::Status MatchFolder::RewriteGames() {
  std::vector<std::pair<std::int64_t, std::uint64_t>> places;
  RETURN_IF_ERROR(ScanResults(results_.path(), [&](const GameResult& result, std::uint64_t offset) {
                    places.emplace_back(result.number, offset);
                    return absl::OkStatus();
                  }).status());
  std::ranges::sort(places);

  const fs::path path = lock_.path() / kGamesFile;
  ASSIGN_OR_RETURN(PendingFile games, PendingFile::Create(path));
  std::ifstream results(results_.path(), std::ios::binary);
  for (const auto& [number, offset] : places) {
    std::string line;
    if (!std::getline(results.seekg(static_cast<std::streamoff>(offset)), line))
      return Refuse(results_.path().string(), ": cannot read: ", std::strerror(errno));
    ASSIGN_OR_RETURN(const GameResult result, ParseGameResult(line));
    RETURN_IF_ERROR(AppendText(games.file(), result.pgn));
  }
  games_.reset();  // Windows does not replace a file that is open.
  RETURN_IF_ERROR(games.Commit());
  ASSIGN_OR_RETURN(games_, File::OpenToWrite(path));
  return absl::OkStatus();
}

}  // namespace baghchal
