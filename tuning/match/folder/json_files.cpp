#include "tuning/match/folder/json_files.h"

#include <algorithm>

#include "engine/system/status_macros.h"
#include "messages/match.h"
#include "protocol/bci/options/option_table.h"
#include "protocol/formats/notation/game_text.h"

namespace baghchal {
namespace {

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
               {"shard", FormatShard(settings.shard)}};
  for (const EngineSpec& spec : settings.engines) json["engines"].push_back(WordsOf(spec));
  for (const auto& [name, value] : OptionsFor(settings.rules)) json["rules"][name] = value;
  if (settings.sprt) json["sprt"] = FormatSprt(*settings.sprt);
  for (const Stage& stage : settings.earlier_stages)
    json["earlier-stages"].push_back(
        {{"engines", stage.engines}, {"games", stage.games_per_pairing}});
  if (settings.against_ladder) json["against-ladder"] = true;
  return json;
}

// The JSON library's own conversion would silently wrap or round a number that does not fit.
absl::StatusOr<std::int64_t> NumberIn(const JsonInput& json, const char* field, int min = 0,
                                      int max = INT32_MAX) {
  return ParseNumber(field, json.at(field).dump(), min, max);
}

absl::StatusOr<MatchSettings> SettingsFrom(const JsonInput& json) {
  MatchSettings settings = {
      .gauntlet = json.at("gauntlet"),
      .rules = {},
      .openings_checksum = std::stoull(json.at("openings").get<std::string>()),
      .adjudicate = json.at("adjudicate"),
      .against_ladder = json.value("against-ladder", false)};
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
  Stage least = {2, 1};
  for (const JsonInput& sizes : json.value("earlier-stages", JsonInput::array())) {
    const Stage last = settings.LastStage();
    Stage& stage = settings.earlier_stages.emplace_back();
    ASSIGN_OR_RETURN(stage.engines, NumberIn(sizes, "engines", least.engines, last.engines - 1));
    ASSIGN_OR_RETURN(stage.games_per_pairing,
                     NumberIn(sizes, "games", least.games_per_pairing, last.games_per_pairing));
    least = {stage.engines + 1, stage.games_per_pairing};
  }
  RETURN_IF_ERROR(CheckSettings(settings));
  for (const EngineSpec& engine : settings.engines) {
    // The engine that `rate` measures may have the name of a level.
    if (!settings.against_ladder &&
        std::ranges::count(settings.engines, engine.name, &EngineSpec::name) > 1)
      return msg::names_not_unique(Printable(engine.name));
  }
  return settings;
}

EngineInfo EngineInfoFrom(const JsonInput& json) {
  EngineInfo info = {json.at("id"), json.at("protocol"), json.at("options"),
                     json.at("not_offered")};
  for (const TableUse use : {TableUse::kNone, TableUse::kPart, TableUse::kWhole}) {
    if (json.value("tables", JsonInput()) == NameOf(use)) info.tables = use;
  }
  return info;
}

}  // namespace

std::string FormatSettings(const MatchSettings& settings) {
  Json json = {{"version", kFolderVersion}, {"settings", AsJson(settings)}};
  for (const EngineSpec& engine : settings.engines) {
    json["engines"].push_back({{"id", engine.info.name},
                               {"protocol", engine.info.protocol},
                               {"options", engine.info.options},
                               {"not_offered", engine.info.not_offered},
                               {"tables", engine.info.tables}});
    if (engine.is_withdrawn) json["engines"].back()["withdrawn"] = true;
  }
  return Dump(json, 2) + "\n";
}

absl::StatusOr<MatchSettings> ParseSettings(const JsonInput& match_json) try {
  if (const JsonInput& version = match_json.at("version"); version != kFolderVersion)
    return msg::unknown_folder_version(Printable(version.dump()), kFolderVersion);
  ASSIGN_OR_RETURN(MatchSettings settings, SettingsFrom(match_json.at("settings")));
  const JsonInput& engines = match_json.at("engines");
  if (engines.size() != settings.engines.size()) return msg::engine_lists_differ();
  for (std::size_t i = 0; i < engines.size(); ++i) {
    settings.engines[i].info = EngineInfoFrom(engines.at(i));
    settings.engines[i].is_withdrawn = engines.at(i).value("withdrawn", false);
  }
  return settings;
} catch (const std::exception& error) {
  return msg::damaged_match_settings(Printable(error.what()));
}

std::string FormatGameResult(const GameResult& result, const MatchSettings& settings) {
  Json json = {{"game", result.fixture.number + 1},
               {"winner", result.winner ? Json(FormatSide(*result.winner)) : Json()},
               {"forfeit", result.forfeit.empty() ? Json() : Json(result.forfeit)},
               {"reason", result.reason},
               {"moves", result.moves_played},
               {"mistakes", result.mistakes ? Json(*result.mistakes) : Json()},
               {"pgn", result.pgn},
               {"version", kFolderVersion}};
  if (settings.against_ladder) json["engines"] = result.fixture.engines;
  if (!result.error_output.empty()) json["stderr"] = result.error_output;
  return Dump(json) + "\n";
}

absl::StatusOr<GameResult> ParseGameResult(const JsonInput& json,
                                           const MatchSettings& settings) try {
  GameResult result = {.reason = json.at("reason"),
                       .error_output = json.value("stderr", std::deque<std::string>()),
                       .pgn = json.at("pgn")};
  ASSIGN_OR_RETURN(const int game, NumberIn(json, "game", 1));
  result.fixture.number = game - 1;
  if (settings.against_ladder) {
    const int rated = settings.LastStage().engines - 1;
    const Side side = SideOfRatedEngine(game - 1);
    ASSIGN_OR_RETURN(
        const int level,
        ParseNumber("engines", json.at("engines").at(Opponent(side)).dump(), 0, rated - 1));
    result.fixture = LadderFixture(game - 1, rated, level);
  }
  ASSIGN_OR_RETURN(result.moves_played, NumberIn(json, "moves", 0, 1'000'000'000));
  for (const Side side : {kGoats, kTigers}) {
    if (json.at("winner") == FormatSide(side)) result.winner = side;
  }
  if (!result.winner && !json.at("winner").is_null()) return msg::bad_winner();
  if (!json.at("forfeit").is_null()) result.forfeit = json.at("forfeit");
  if (json.at("mistakes").is_null()) return result;
  std::array<int, 2>& mistakes = result.mistakes.emplace();
  for (const Side side : {kGoats, kTigers}) {
    ASSIGN_OR_RETURN(mistakes[side],
                     ParseNumber("mistakes", json.at("mistakes").at(side).dump(), 0, INT32_MAX));
  }
  return result;
} catch (const Json::exception& error) {
  return msg::damaged_match_record(Printable(error.what()));
}

}  // namespace baghchal
