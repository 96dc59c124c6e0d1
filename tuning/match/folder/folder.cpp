#include "tuning/match/folder/folder.h"

#include <xxhash.h>

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <memory>
#include <set>
#include <utility>

#include "engine/system/status_macros.h"
#include "messages/input.h"
#include "messages/match.h"
#include "protocol/formats/records/record_reader.h"
#include "protocol/os/output.h"
#include "tuning/match/folder/json_files.h"
#include "tuning/match/referee/referee.h"
#include "tuning/match/schedule/changes.h"
#include "tuning/match/schedule/openings.h"

namespace baghchal {
namespace {

namespace fs = std::filesystem;

constexpr const char* kSettingsFile = "match.json";
constexpr const char* kResultsFile = "results.jsonl";
constexpr const char* kGamesFile = "games.pgn";
// It has no usual ending, so that a review of the folder does not take the openings for games.
constexpr const char* kOpeningsFile = "match.openings";

// The limit on match.json, and on each line of results.jsonl.
constexpr std::size_t kMaxBytes = std::size_t{16} << 20;

bool Exists(const fs::path& path) {
  std::error_code ignored;
  return fs::exists(path, ignored);
}

absl::Status StreamError(const fs::path& path, const char* action) {
  return FileError(path, action, {errno, std::generic_category()});
}

absl::Status AppendText(const File& file, const std::string& text) {
  return file.Write(file.Size(), std::as_bytes(std::span(text)));
}

// A checksum that ignores the order of the lines, since games end in any order. 0 for no text.
absl::StatusOr<std::uint64_t> SumOfLines(const fs::path& path) {
  std::ifstream file(path, std::ios::binary);
  if (!file && errno != ENOENT) return StreamError(path, "open");
  std::uint64_t sum = 0;
  for (std::string line; std::getline(file, line);) sum += XXH3_64bits(line.data(), line.size());
  if (file.bad()) return StreamError(path, "read");
  return sum;
}

// Renames the games' file unless `replacement` has the same games. The new name has no usual
// ending, so that a review of the folder does not count the games twice.
absl::Status KeepIfEdited(const fs::path& path, const fs::path& replacement) {
  ASSIGN_OR_RETURN(const std::uint64_t old_sum, SumOfLines(path));
  ASSIGN_OR_RETURN(const std::uint64_t new_sum, SumOfLines(replacement));
  if (old_sum == 0 || old_sum == new_sum) return absl::OkStatus();
  fs::path backup = path;
  for (int number = 1; Exists(backup); ++number)
    backup.replace_filename(absl::StrCat(kGamesFile, ".", number, ".bak"));
  if (const std::error_code error = RenameOver(path, backup))
    return FileError(path, "rename", error);
  PrintNote(msg::games_kept(path.string(), backup.filename().string()));
  return absl::OkStatus();
}

// Calls visit(json) for up to `most` lines, while `cursor` is at the start of each. A last line
// that a kill has cut short is ignored.
template <typename Visitor>
absl::Status ScanResults(const fs::path& path, ResultCursor& cursor, std::int64_t most,
                         const Visitor& visit) {
  std::ifstream file(path, std::ios::binary);
  if (!file) return errno == ENOENT ? absl::OkStatus() : StreamError(path, "open");
  file.seekg(static_cast<std::streamoff>(cursor.offset));
  const std::unique_ptr<char[]> line(new char[kMaxBytes]);
  for (; most > 0 && !file.getline(line.get(), kMaxBytes).eof(); --most) {
    if (file.bad()) return StreamError(path, "read");
    const absl::StatusOr<JsonInput> json =
        file ? ParseJsonObject({line.get(), line.get() + file.gcount() - 1})
             : msg::match_record_too_long();
    if (const absl::Status status = json.ok() ? visit(*json) : json.status(); !status.ok())
      return msg::at_line(path.string(), cursor.line, status);
    cursor = {cursor.offset + file.gcount(), cursor.line + 1};
  }
  return absl::OkStatus();
}

// Nothing if the PGN cannot be read, or has too few moves. The game's result still counts.
std::optional<GameRecord> RecordOf(const GameResult& result) {
  RecordReader reader(TextFile::Holding("", result.pgn), RecordReader::Mode::kGames, {},
                      [](std::int64_t, const absl::Status&) {});
  std::optional<Record> record = reader.Next();
  if (!record || !record->content.ok() ||
      std::ssize(record->content->game.moves()) < result.moves_played)
    return std::nullopt;
  return *std::move(record->content);
}

absl::Status StartMatch(const fs::path& folder, const MatchSettings& settings) {
  for (const char* name : {kResultsFile, kGamesFile}) {
    if (Exists(folder / name)) return msg::folder_without_settings(folder.string(), name);
  }
  std::error_code ignored;
  fs::remove(folder / kOpeningsFile, ignored);  // It would belong to a match that was deleted.
  return ReplaceFile(folder / kSettingsFile, FormatSettings(settings));
}

// The engines that have forfeited whenever they had to move.
absl::StatusOr<std::set<int>> EnginesThatNeverMoved(const StoredMatch& stored) {
  std::set<int> moved;
  std::set<int> forfeited;
  const auto note = [&](const GameResult& result) {
    for (const Side side : {kGoats, kTigers}) {
      if (result.MovesBy(side) > 0) moved.insert(result.fixture.engines[side]);
      if (result.IsForfeitBy(side)) forfeited.insert(result.fixture.engines[side]);
    }
    return absl::OkStatus();
  };
  // Usually the first few games show that every engine moves.
  constexpr std::int64_t kGamesAtOnce = 64;
  ResultCursor cursor;
  for (std::int64_t line = 0;
       line < cursor.line && moved.size() < stored.settings().engines.size();) {
    line = cursor.line;
    RETURN_IF_ERROR(stored.ReadResults(nullptr, note, cursor, kGamesAtOnce));
  }
  for (const int engine : moved) forfeited.erase(engine);
  return forfeited;
}

// Reads the results as ReadResults does, and replaces their file with one in today's format. The
// games of the engines in `left_out` are neither passed on nor written.
absl::Status RewriteResults(const fs::path& folder, const StoredMatch& stored,
                            const std::set<int>& left_out, const Tablebase* tables,
                            const ResultHandler& on_result) {
  ASSIGN_OR_RETURN(PendingFile results, PendingFile::Create(folder / kResultsFile));
  RETURN_IF_ERROR(stored.ReadResults(tables, [&](const GameResult& result) {
    const auto [goats, tigers] = result.fixture.engines;
    if (left_out.contains(goats) || left_out.contains(tigers)) return absl::OkStatus();
    RETURN_IF_ERROR(AppendText(results.file(), FormatGameResult(result, stored.settings())));
    return on_result(result);
  }));
  return results.Commit();
}

}  // namespace

bool StoredMatch::IsIn(const fs::path& folder) { return Exists(folder / kSettingsFile); }

bool StoredMatch::HasGames(const fs::path& folder) {
  std::error_code error;
  return !fs::is_empty(folder / kResultsFile, error) && !error;
}

absl::StatusOr<StoredMatch> StoredMatch::Read(const fs::path& folder) {
  ASSIGN_OR_RETURN(const File file, File::OpenToRead(folder / kSettingsFile));
  const auto in_file = std::bind_front(msg::in_match_file, file.path().string());
  if (file.Size() > kMaxBytes) return in_file(msg::match_record_too_long());
  std::string text(file.Size(), '\0');
  RETURN_IF_ERROR(file.Read(0, std::as_writable_bytes(std::span(text))));
  absl::StatusOr<JsonInput> json = ParseJsonObject(text);
  if (!json.ok()) return in_file(json.status());

  StoredMatch match;
  match.folder_ = folder;
  match.migration_ = Migration::Begin(*json);
  absl::StatusOr<MatchSettings> settings = ParseSettings(*json);
  if (!settings.ok()) return in_file(settings.status());
  match.settings_ = *std::move(settings);
  return match;
}

absl::StatusOr<std::vector<Game>> StoredMatch::Openings() const {
  const fs::path path = folder_ / kOpeningsFile;
  if (Exists(path)) return LoadOpenings(path.string(), settings_.rules);
  return RecoverOpenings(*this);
}

absl::Status StoredMatch::ReadResults(const Tablebase* tables, const ResultHandler& on_result,
                                      ResultCursor& cursor, std::int64_t most) const {
  const Schedule schedule(settings_);
  const std::int64_t size =
      settings_.against_ladder ? settings_.games_per_pairing : schedule.size();
  return ScanResults(folder_ / kResultsFile, cursor, most, [&](const JsonInput& json) {
    ASSIGN_OR_RETURN(GameResult result, ParseGameResult(json, settings_));
    Fixture& fixture = result.fixture;
    if (fixture.number >= size) return msg::game_not_in_schedule(fixture.number + 1);
    if (migration_) migration_->Renumber(settings_, json, result);
    if (!settings_.against_ladder) fixture = schedule.At(fixture.number);
    result.record = RecordOf(result);
    CountMistakes(tables, result);
    return on_result(result);
  });
}

absl::Status StoredMatch::ReadResults(const Tablebase* tables,
                                      const ResultHandler& on_result) const {
  ResultCursor start;
  return ReadResults(tables, on_result, start, INT64_MAX);
}

absl::StatusOr<MatchFolder> MatchFolder::Open(const fs::path& folder, const MatchSettings& settings,
                                              const std::vector<Game>& openings,
                                              const Tablebase* tables,
                                              const ResultHandler& on_result) {
  ASSIGN_OR_RETURN(File lock, File::ClaimFolder(folder));
  if (!StoredMatch::IsIn(folder)) RETURN_IF_ERROR(StartMatch(folder, settings));
  ASSIGN_OR_RETURN(const StoredMatch stored, StoredMatch::Read(folder));
  const absl::StatusOr<MatchSettings> continued = Continued(stored.settings(), settings);
  const absl::Status fits =
      continued.ok() ? CheckSameMatch(*continued, settings) : continued.status();
  if (!fits.ok()) return msg::in_match_file(folder.string(), fits);

  // Such an engine may have been mended. Its first move would then make its old forfeits count.
  ASSIGN_OR_RETURN(std::set<int> mute, EnginesThatNeverMoved(stored));
  std::erase_if(mute, [&](int engine) { return settings.engines[engine].is_withdrawn; });

  // match.json is replaced last, because old results can be renumbered only with the old one.
  RETURN_IF_ERROR(stored.needs_migration() || !mute.empty()
                      ? RewriteResults(folder, stored, mute, tables, on_result)
                      : stored.ReadResults(tables, on_result));
  for (const int engine : mute)
    PrintNote(msg::forfeits_set_aside(Printable(settings.engines[engine].name)));
  if (!openings.empty())
    RETURN_IF_ERROR(ReplaceFile(folder / kOpeningsFile, FormatOpenings(openings)));
  RETURN_IF_ERROR(ReplaceFile(folder / kSettingsFile, FormatSettings(*continued)));
  if (stored.needs_migration()) PrintNote(msg::folder_migrated(folder.string(), kFolderVersion));

  ASSIGN_OR_RETURN(File results, File::OpenToWrite(folder / kResultsFile));
  MatchFolder opened(settings, std::move(lock), std::move(results));
  RETURN_IF_ERROR(opened.RewriteGames());
  return opened;
}

absl::Status MatchFolder::Append(const GameResult& result) {
  // After a failed write the record may end in half a line, which nothing must follow.
  if (appended_.ok()) appended_ = AppendText(results_, FormatGameResult(result, settings_));
  if (appended_.ok()) appended_ = AppendText(*games_, result.pgn);
  return appended_;
}

absl::Status MatchFolder::RewriteGames() {
  std::vector<std::pair<std::int64_t, std::uint64_t>> offsets;  // With each game's number.
  ResultCursor cursor;
  RETURN_IF_ERROR(ScanResults(results_.path(), cursor, INT64_MAX, [&](const JsonInput& json) {
    offsets.emplace_back(json.at("game"), cursor.offset);
    return absl::OkStatus();
  }));
  RETURN_IF_ERROR(results_.Truncate(cursor.offset));  // The next line must not follow half of one.
  std::ranges::sort(offsets);

  ASSIGN_OR_RETURN(PendingFile games, PendingFile::Create(games_path()));
  std::ifstream results(results_.path(), std::ios::binary);
  for (const auto& [number, offset] : offsets) {
    std::string line;
    if (!std::getline(results.seekg(static_cast<std::streamoff>(offset)), line))
      return StreamError(results_.path(), "read");
    RETURN_IF_ERROR(AppendText(games.file(), JsonInput::parse(line).at("pgn")));
  }
  games_.reset();  // Windows does not replace a file that is open.
  RETURN_IF_ERROR(KeepIfEdited(games_path(), games.file().path()));
  RETURN_IF_ERROR(games.Commit());
  ASSIGN_OR_RETURN(games_, File::OpenToWrite(games_path()));
  return absl::OkStatus();
}

fs::path MatchFolder::games_path() const { return lock_.path() / kGamesFile; }

}  // namespace baghchal
