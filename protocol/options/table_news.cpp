#include "protocol/options/table_news.h"

#include "absl/strings/str_replace.h"
#include "protocol/io/output.h"
#include "protocol/text/words.h"

namespace baghchal {

std::string DescribeAbsence(const TableNews::Absence& absence) {
  const std::string folder = Printable(absence.folder.string(), kLongestPath);
  std::error_code ignored;
  if (std::filesystem::is_regular_file(absence.folder, ignored))
    return folder + " is a file; name the folder that holds the tables";
  std::string command = "baghchal solve";
  if (absence.folder != DefaultTableFolder()) {
    command += " --tables '" + absl::StrReplaceAll(folder, {{"'", R"('\'')"}}) + "'";
  }
  const bool is_loss = absence.rule == BlockedGoats::kLoss;
  if (is_loss) command += " --blocked-goats loss";
  const bool names_rule = is_loss || !Tablebase(absence.folder, BlockedGoats::kLoss).IsEmpty();
  const std::string rule = absl::StrCat(" for BlockedGoats = ", is_loss ? "loss" : "draw");
  return "there are no tables" + (names_rule ? rule : "") + " in " + folder +
         "; to make them, run: " + command;
}

std::vector<std::string> DescribeTableNews(const TableNews& news) {
  std::vector<std::string> lines;
  for (const absl::Status& fault : news.faults) {
    lines.push_back("warning: " + MessageOf(fault) + "; searching without this file");
  }
  if (news.absence) lines.push_back("note: " + DescribeAbsence(*news.absence));
  return lines;
}

void PrintTableNews(const TableNews& news) {
  for (const std::string& line : DescribeTableNews(news)) PrintNote(line);
}

}  // namespace baghchal
