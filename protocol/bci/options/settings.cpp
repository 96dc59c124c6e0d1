#include "protocol/bci/options/settings.h"

#include "engine/system/environment.h"
#include "engine/system/status_macros.h"
#include "engine/tables/table.h"
#include "messages/options.h"
#include "protocol/bci/options/conventions.h"
#include "protocol/formats/text/words.h"

namespace baghchal {

absl::Status Settings::LoadWeights() {
  engine.network = nullptr;
  const std::string path = PathAsTyped(eval_file);
  if (path == kBuiltInWeights) return absl::OkStatus();
  ASSIGN_OR_RETURN(engine.network, LoadNetwork(path));
  return absl::OkStatus();
}

void Settings::OpenTables(const OnNote& on_note) {
  engine.tablebase = nullptr;
  const absl::StatusOr<std::filesystem::path> folder = TableFolder(tables);
  if (!folder.ok()) return;
  const auto on_fault = [=](const absl::Status& fault) {
    on_note("warning: " + MessageOf(msg::table_dropped(fault)));
  };
  const auto on_absence = [=](BlockedGoats rule) {
    on_note("note: " + MessageOf(NoTablesError(*folder, rule)));
  };
  engine.tablebase = std::make_shared<Tablebase>(*folder, TablebaseObserver{on_fault, on_absence});
}

std::string PathAsTyped(std::string text) {
  if (text.size() > 1 && (text[0] == '"' || text[0] == '\'') && text.back() == text[0])
    text = text.substr(1, text.size() - 2);
  if (kConventions.paths_are_text) text = WithValidUtf8(text);
  const std::string home = Environment(kConventions.home_variable);
  const bool is_in_home = text == "~" || text.starts_with("~/") ||
                          (text.starts_with("~\\") && !kConventions.has_posix_shell);
  return is_in_home && !home.empty() ? home + text.substr(1) : text;
}

absl::StatusOr<std::filesystem::path> TableFolder(const std::string& option) {
  std::string named = PathAsTyped(option);
  if (named == kAutoTables) named = PathAsTyped(Environment("BAGHCHAL_TABLES"));
  if (named == kNoTables) return msg::tables_folder_needed();
  if (!named.empty()) return named;
  std::filesystem::path data = Environment(kConventions.data_variable);
  if (!data.is_absolute())
    data =
        std::filesystem::path(Environment(kConventions.home_variable)) / kConventions.data_in_home;
  if (!data.is_absolute()) return msg::no_home_folder(kConventions.home_variable);
  return (data / "baghchal/tables").make_preferred();
}

absl::Status NoTablesError(const std::filesystem::path& folder, BlockedGoats rule) {
  const std::string name = Printable(folder.string(), kLongestPath);
  std::error_code ignored;
  if (is_regular_file(folder, ignored)) return msg::tables_folder_is_a_file(name);
  std::string command = "baghchal solve";
  if (folder != TableFolder(kAutoTables).value_or(""))
    command += " --tables " + QuoteForShell(name);
  const bool is_loss = rule == BlockedGoats::kLoss;
  const bool names_rule = is_loss || !FindTables(folder, BlockedGoats::kLoss).empty();
  return names_rule ? msg::no_tables_for_rule(is_loss ? "loss" : "draw", name, command)
                    : msg::no_tables(name, command);
}

}  // namespace baghchal
