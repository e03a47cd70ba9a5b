#pragma once

#include "life/game/storage/node_table.hpp"
#include "life/game/storage/saved_game.hpp"

#include <nlohmann/json.hpp>

// The parts of a game as JSON, for both versions of the saved game. Their patterns name the nodes
// of a node table.

namespace life {

using Json = nlohmann::json;

constexpr std::string_view game_signature = "#life game ";
constexpr std::array<std::string_view, 6> glyph_keys{"automatic", "blocks",   "braille",
                                                     "ascii",     "sextants", "pixels"};

/// Old pattern files have notes in Latin-1, which JSON cannot hold.
std::string as_utf8(std::string_view text);
std::string json_line(const Json& value);

/// All but its rule.
Json encode_world(const World& world, NodeTableWriter& nodes);
/// Without the first `points_left_out` points of the graph.
Json encode_records(const Records& records, const std::function<Json(const World&)>& encode_board,
                    std::size_t points_left_out = 0);
Json encode_view(const View& view, const Settings& settings);

// These throw Error or Json::exception, without a place, if a part is damaged.

Coord decode_number(const Json& saved, Coord least, Coord most);
World decode_world(const Json& saved, const Rule& rule, const NodeTableReader& nodes);
Records decode_records(const Json& saved, const std::function<World(const Json&)>& decode_board);
View decode_view(const Json& saved);
Settings decode_settings(const Json& saved);

} // namespace life
