#include "tuning/match/saved_state.h"

#include <algorithm>

#include "engine/system/status_macros.h"
#include "protocol/bci/options/option_table.h"
#include "protocol/formats/notation/game_text.h"
#include "protocol/formats/records/record_reader.h"
#include "protocol/formats/text/json.h"
#include "tuning/match/mistakes.h"
#include "tuning/players/line_up.h"

namespace baghchal {
namespace {

constexpr int kFolderVersion = 1;

Json AsJson(const MatchSettings& settings) {
  Json json = {{"engines", Json::array()},
               {"gauntlet", settings.gauntlet},
               {"games", settings.games_per_pairing},
               {"rules", Json::object()},
               {"openings", absl::StrCat(settings.openings_checksum)},
               {"seed", settings.seed},
               {"margin", settings.margin.count()},
               {"move-timeout", settings.move_timeout.count()},
               {"adjudicate", settings.adjudicate},
               {"sprt", nullptr},
               {"sprt-logistic", settings.sprt && settings.sprt->logistic},
               {"shard", absl::StrCat(settings.shard.index, "/", settings.shard.count)}};
  json["split-rounds"] = settings.split_rounds;
  for (const EngineSpec& spec : settings.engines) json["engines"].push_back(WordsOf(spec));
  for (const auto& [name, value] : OptionsFor(settings.rules)) json["rules"][name] = value;
  if (const auto& sprt = settings.sprt) {
    json["sprt"] = absl::StrCat(Dump(sprt->elo0), ",", Dump(sprt->elo1), ",", Dump(sprt->alpha),
                                ",", Dump(sprt->beta));
  }
  return json;
}

// The library's own conversion would wrap or round a wrong number.
absl::StatusOr<std::int64_t> NumberIn(const JsonInput& json, const char* field, int min = 0,
                                      int max = INT32_MAX) {
  return ParseNumber(field, json.at(field).dump(), min, max);
}

absl::StatusOr<MatchSettings> SettingsFrom(const JsonInput& json) {
  MatchSettings settings = {
      .gauntlet = json.at("gauntlet"),
      .split_rounds = json.value("split-rounds", std::set<int>()),
      .rules = {},
      .openings_checksum = std::stoull(json.at("openings").get<std::string>()),
      .adjudicate = json.at("adjudicate")};
  ASSIGN_OR_RETURN(settings.games_per_pairing, NumberIn(json, "games", 1, kMaxGames));
  ASSIGN_OR_RETURN(settings.seed, NumberIn(json, "seed"));
  ASSIGN_OR_RETURN(const int margin, NumberIn(json, "margin"));
  ASSIGN_OR_RETURN(const int move_timeout, NumberIn(json, "move-timeout"));
  settings.margin = Milliseconds(margin);
  settings.move_timeout = Milliseconds(move_timeout);
  ASSIGN_OR_RETURN(settings.shard, ParseShard(json.at("shard")));
  for (const JsonInput& words : json.at("engines")) {
    ASSIGN_OR_RETURN(settings.engines.emplace_back(),
                     ParseEngineSpec(words.get<std::vector<std::string>>()));
  }
  for (const auto& [name, value] : json.at("rules").items()) {
    ASSIGN_OR_RETURN(const Option option, FindOption(OptionsOf(settings.rules), name));
    RETURN_IF_ERROR(option.set(value));
  }
  if (!json.at("sprt").is_null()) {
    ASSIGN_OR_RETURN(settings.sprt, ParseSprt(json.at("sprt")));
    settings.sprt->logistic = json.at("sprt-logistic");
  }
  RETURN_IF_ERROR(CheckSettings(settings));
  return settings;
}

}  // namespace

std::string FormatManifest(const Manifest& manifest) {
  Json json = {{"version", kFolderVersion},
               {"settings", AsJson(manifest.settings)},
               {"renews-margin", manifest.settings.renews_margin},
               {"engines", Json::array()}};
  for (const EngineInfo& engine : manifest.engines) {
    json["engines"].push_back({{"id", engine.name},
                               {"protocol", engine.protocol},
                               {"options", engine.options},
                               {"not_offered", engine.not_offered},
                               {"tables", engine.tables}});
  }
  return Dump(json, 2) + "\n";
}

absl::StatusOr<Manifest> ParseManifest(const std::string& text) try {
  ASSIGN_OR_RETURN(const JsonInput json, ParseJsonObject(text));
  if (json.at("version") != kFolderVersion) {
    return Refuse("it has format version ", Printable(json.at("version").dump()),
                  ", and this program reads version ", kFolderVersion);
  }
  Manifest manifest;
  ASSIGN_OR_RETURN(manifest.settings, SettingsFrom(json.at("settings")));
  // Release 1 did not write this field. It makes no difference to a match without clocks.
  const bool has_clock = std::ranges::any_of(manifest.settings.engines, [](const EngineSpec& spec) {
    return spec.allowance.clock.has_value();
  });
  manifest.settings.renews_margin = json.value("renews-margin", has_clock);
  for (const JsonInput& engine : json.at("engines")) {
    manifest.engines.push_back({engine.at("id"), engine.at("protocol"), engine.at("options"),
                                engine.at("not_offered"),
                                engine.value("tables", TableUse::kUnknown)});
  }
  if (manifest.engines.size() != manifest.settings.engines.size())
    return Refuse("it is damaged: its two lists of engines differ in length");
  return manifest;
} catch (const std::exception& error) {
  return Refuse("it is damaged: ", Printable(error.what()));
}

absl::Status CheckSameMatch(const Manifest& saved, const Manifest& wanted) {
  const Json before = AsJson(saved.settings);
  const Json now = AsJson(wanted.settings);
  for (const auto& [key, value] : before.items()) {
    if (Dump(value) == Dump(now[key])) continue;
    return Refuse("it holds a match with other settings (", key, " is ", Dump(value),
                  " there, not ", Dump(now[key]), ")");
  }
  for (std::size_t i = 0; i < saved.engines.size(); ++i) {
    const TableUse there = saved.engines[i].tables;
    const TableUse here = wanted.engines[i].tables;
    if (there == here || there == TableUse::kUnknown || here == TableUse::kUnknown) continue;
    return Refuse("it holds a match in which ", Printable(saved.settings.engines[i].name), " ",
                  DescribeTableUse(there), ", but here it ", DescribeTableUse(here),
                  "; set BAGHCHAL_TABLES to what it had (a folder, or none), or start a new match");
  }
  return absl::OkStatus();
}

std::string FormatGameResult(const GameResult& result) {
  Json json = {{"game", result.number + 1},
               {"winner", result.winner ? Json(FormatSide(*result.winner)) : Json()},
               {"forfeit", result.forfeit.empty() ? Json() : Json(result.forfeit)},
               {"reason", result.reason},
               {"moves", result.moves_played},
               {"mistakes", result.mistakes ? Json(*result.mistakes) : Json()},
               {"pgn", result.pgn}};
  if (!result.error_output.empty()) json["stderr"] = result.error_output;
  return Dump(json);
}

absl::StatusOr<GameResult> ParseGameResult(const std::string& line) try {
  ASSIGN_OR_RETURN(const JsonInput json, ParseJsonObject(line));
  GameResult result = {.reason = json.at("reason"),
                       .error_output = json.value("stderr", std::deque<std::string>()),
                       .pgn = json.at("pgn")};
  ASSIGN_OR_RETURN(const int game, NumberIn(json, "game", 1));
  result.number = game - 1;
  ASSIGN_OR_RETURN(result.moves_played, NumberIn(json, "moves"));
  for (const Side side : {kGoats, kTigers}) {
    if (json.at("winner") == FormatSide(side)) result.winner = side;
  }
  if (!result.winner && !json.at("winner").is_null()) return Refuse("the winner is neither side");
  if (!json.at("forfeit").is_null()) result.forfeit = json.at("forfeit");
  if (json.at("mistakes").is_null()) return result;
  std::array<int, 2>& mistakes = result.mistakes.emplace();
  for (const Side side : {kGoats, kTigers}) {
    ASSIGN_OR_RETURN(mistakes[side],
                     ParseNumber("mistakes", json.at("mistakes").at(side).dump(), 0, INT32_MAX));
  }
  return result;
} catch (const Json::exception& error) {
  return Refuse("the record is damaged: ", Printable(error.what()));
}

GameResult WithGame(GameResult result) {
  RecordReader reader(TextFile::Holding("", result.pgn), RecordReader::Mode::kGames, {},
                      [](std::int64_t, const absl::Status&) {});
  std::optional<Record> record = reader.Next();
  if (!record || !record->content.ok() ||
      std::ssize(record->content->game.moves()) < result.moves_played)
    return result;
  CorrectOldCount(*record->content, result);
  result.game = std::move(record->content->game);
  return result;
}

}  // namespace baghchal
