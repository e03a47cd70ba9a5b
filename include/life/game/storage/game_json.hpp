#pragma once

#include "life/format/text/json_tree.hpp"
#include "life/game/storage/node_table.hpp"
#include "life/game/storage/saved_game.hpp"

// The parts of a game as JSON, for all versions of the saved game. Their patterns name the nodes
// of a node table.

namespace life {

using Json = JsonTree<std::map>;

constexpr std::string_view game_signature = "#life game ";

/// Bytes that are not UTF-8 are replaced, since JSON cannot hold them.
std::string json_line(const Json& value);

/// A list of the cells' planes, and then the area.
Json encode_patch(const Cells& cells, const Pattern& area, NodeTableWriter& nodes);
/// Leaves out the rule, which each version stores in its own way.
Json encode_world(const World& world, NodeTableWriter& nodes);
/// Without the first `points_left_out` points of the graph.
Json encode_records(const Records& records, const std::function<Json(const World&)>& encode_board,
                    std::size_t points_left_out = 0);
Json encode_view(const View& view, const AllSettings& settings);

// These throw Error or Json::exception if a part is damaged. The caller adds the file and the line.

Coord decode_number(const Json& saved, Coord least, Coord most);
std::pair<Cells, Pattern> decode_patch(const Json& saved, const NodeTableReader& nodes);
World decode_world(const Json& saved, const Rule& rule, const NodeTableReader& nodes);
Records decode_records(const Json& saved, const std::function<World(const Json&)>& decode_board);
View decode_view(const Json& saved);
/// Takes the same object as decode_view.
AllSettings decode_settings(const Json& saved);

} // namespace life
