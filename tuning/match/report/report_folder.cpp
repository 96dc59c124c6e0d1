#include "tuning/match/report/report_folder.h"

#include <vector>

#include "engine/system/status_macros.h"
#include "messages/match.h"
#include "protocol/formats/text/words.h"
#include "protocol/os/report_marker.h"

namespace baghchal {
namespace {

namespace fs = std::filesystem;

std::vector<fs::path> NamesIn(const fs::path& folder) {
  std::vector<fs::path> names;
  std::error_code error;
  for (fs::directory_iterator entry(folder, error), end; !error && entry != end;
       entry.increment(error))
    names.push_back(entry->path().filename());
  return names;
}

// Unlike ReplaceFile, this does not wait for the disk. A report has thousands of files, and can
// always be made again.
absl::Status ReplaceQuickly(const fs::path& path, const std::string& text) {
  const fs::path partial = path.string() + ".partial";
  {
    ASSIGN_OR_RETURN(const File file, File::OpenToWrite(partial));
    RETURN_IF_ERROR(file.Write(0, std::as_bytes(std::span(text))));
    if (file.Size() > text.size()) RETURN_IF_ERROR(file.Truncate(text.size()));
  }
  const std::error_code error = RenameOver(partial, path);
  return error ? FileError(path, "replace", error) : absl::OkStatus();
}

}  // namespace

absl::StatusOr<ReportFolder> ReportFolder::Claim(const fs::path& folder) {
  ASSIGN_OR_RETURN(File lock, File::ClaimFolder(folder));
  const auto is_hidden = [](const fs::path& name) { return name.string().starts_with('.'); };
  if (!IsReportFolder(folder) && !std::ranges::all_of(NamesIn(folder), is_hidden))
    return msg::folder_not_of_report(Printable(folder.string(), kLongestPath));
  RETURN_IF_ERROR(ReplaceQuickly(folder / kReportMarker,
                                 "baghchal-match wrote this folder, and may replace its pages.\n"));
  return ReportFolder(std::move(lock));
}

absl::Status ReportFolder::Write(const std::string& name, const std::string& text) {
  const std::size_t hash = std::hash<std::string>()(text);
  std::unique_lock lock(*mutex_);
  if (const auto old = hashes_.find(name); old != hashes_.end() && old->second == hash)
    return absl::OkStatus();
  lock.unlock();

  const fs::path file = path() / name;
  std::error_code ignored;  // The write reports it.
  fs::create_directory(file.parent_path(), ignored);
  RETURN_IF_ERROR(ReplaceQuickly(file, text));
  lock.lock();
  hashes_[name] = hash;
  return absl::OkStatus();
}

void ReportFolder::RemoveStalePages() const {
  std::error_code ignored;
  for (const std::string pages : {kGamePages, kEnginePages, kListPages}) {
    for (const fs::path& name : NamesIn(path() / pages)) {
      const bool is_ours = name.extension() == ".html" && name.stem().string().find_first_not_of(
                                                              "0123456789-") == std::string::npos;
      if (is_ours && !hashes_.contains(pages + name.string()))
        fs::remove(path() / pages / name, ignored);
    }
  }
  for (const char* name : {"crosstable.html", "follow.js", "live.js"}) {
    if (!hashes_.contains(name)) fs::remove(path() / name, ignored);
  }
}

}  // namespace baghchal
