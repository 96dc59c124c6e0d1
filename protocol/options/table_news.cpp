#include "protocol/options/table_news.h"

#include "absl/strings/str_replace.h"
#include "protocol/io/output.h"
#include "protocol/io/words.h"

namespace baghchal {

std::string DescribeAbsence(const TableNews::Absence& absence) {
  const std::string folder = Printable(absence.folder.string(), kLongestPath);
  std::string command = "baghchal solve";
  if (absence.folder != DefaultTableFolder()) {
    command += " --tables '" + absl::StrReplaceAll(folder, {{"'", R"('\'')"}}) + "'";
  }
  if (absence.rule == BlockedGoats::kLoss) command += " --blocked-goats loss";
  return "there are no tables in " + folder + "; to make them, run: " + command;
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
