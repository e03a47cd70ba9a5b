#include "life/core/error.hpp"
#include "life/game/play/setting_table.hpp"
#include "life/game/storage/game_json.hpp"
#include "life/world/cell_planes.hpp"
#include "life/world/editing.hpp"

#include <bit>
#include <utility>

namespace life {
namespace {

Point decode_point(const Json& list, std::size_t first)
{
    return {decode_number(list.at(first), min_coord, max_coord),
            decode_number(list.at(first + 1), min_coord, max_coord)};
}

Count decode_count(const Json& value)
{
    const auto parsed = Count::parse(value.get<std::string>());
    if (!parsed) {
        throw Error(value.dump() + " is not a count");
    }
    return *parsed;
}

Pattern decode_pattern(const Json& saved, const NodeTableReader& nodes)
{
    const NodePtr& root = nodes.node(decode_number(saved.at(0), 0, max_coord));
    const WidePoint inset = root ? WidePoint{root->extent.left, root->extent.top} : WidePoint{};
    return {root, widen(decode_point(saved, 1)) - inset};
}

Planes decode_planes(const Json& saved, const NodeTableReader& nodes)
{
    Planes all;
    for (const Json& plane : saved) {
        all.push_back(decode_pattern(plane, nodes));
    }
    return all;
}

CellNumbers decode_numbers(const Json& saved, unsigned largest_number, const NodeTableReader& nodes)
{
    CellNumbers result(decode_planes(saved, nodes));
    if (std::cmp_greater(result.digits().size(), std::bit_width(largest_number))) {
        throw Error("there are more ages or states than the rules allow");
    }
    return result;
}

/// Turns the "settings" of an older file into "options", whose values are as `set` takes them.
Json options_from_settings(const Json& old)
{
    const auto switch_text = [&](const char* key) { return old.value(key, false) ? "on" : "off"; };
    const auto text_or = [&](const char* key, const Json& other) {
        const Json text = old.value(key, Json());
        return text.is_null() || text == Json("") ? other : text;
    };
    const Json speed = text_or("speed_fraction", text_or("speed", "auto"));
    return {{"theme", text_or("theme", "auto")},
            {"coords", old.at("signed_coordinates").get<bool>() ? "signed" : "quadrant"},
            {"hints", switch_text("hints")},
            {"preview", switch_text("preview")},
            {"show-engine", switch_text("engine_shown")},
            {"step", old.value("step", Json(1)).dump()},
            {"paste", text_or("paste", "or")},
            {"speed", speed == "0" ? "max" : speed}};
}

} // namespace

Coord decode_number(const Json& saved, Coord least, Coord most)
{
    if (!saved.is_number_integer() || saved.get<Coord>() < least || saved.get<Coord>() > most) {
        throw Error(saved.is_number() ? saved.dump() + " is out of range" : "expected a number");
    }
    return saved;
}

std::pair<Cells, Pattern> decode_patch(const Json& saved, const NodeTableReader& nodes)
{
    const Planes planes = decode_planes(saved, nodes);
    if (planes.size() < 2) {
        throw Error("expected cells and their area");
    }
    return {cells_from_planes({planes.begin(), planes.end() - 1}), planes.back()};
}

World decode_world(const Json& saved, const Rule& rule, const NodeTableReader& nodes)
{
    World result{.rule = rule,
                 .generation = decode_count(saved.at("generation")),
                 .spores = decode_pattern(saved.at("spores"), nodes)};
    Mutation& mutation = result.mutation;
    mutation.threshold =
        static_cast<unsigned>(decode_number(saved.at("mutation"), 0, Mutation::max_threshold));
    mutation.spores = saved.at("mutant_spores");
    if (const Json& survival = saved.at("mutant_survival"); !survival.is_null()) {
        mutation.survival = static_cast<std::uint16_t>(decode_number(survival, 0, 511));
    }
    Planes cells = decode_numbers(saved.at("decay"), result.rule.states() - 2, nodes).digits();
    cells.insert(cells.begin(), decode_pattern(saved.at("live"), nodes));
    result.cells = cells_from_planes(std::move(cells));
    result.ages = decode_numbers(saved.at("ages"), mutation.threshold + 1, nodes);
    return with_rules(result, result.rule, mutation);
}

Records decode_records(const Json& saved, const std::function<World(const Json&)>& decode_board)
{
    Records result{.sampled = saved.at("sampled")};
    for (const Json& full : saved.at("top")) {
        result.top.push_back(
            {decode_count(full.at(0)), decode_count(full.at(1)),
             full.at(2).is_null() ? std::nullopt : std::optional(decode_board(full.at(2)))});
    }
    for (const Json& point : saved.at("graph")) {
        result.graph.push_back({decode_count(point.at(0)), decode_count(point.at(1))});
    }
    if (result.top.size() > Records::top_size) {
        throw Error("there are too many fullest boards");
    }
    return result;
}

View decode_view(const Json& saved)
{
    View result{.centre = decode_point(saved.at("centre"), 0),
                .zoom = static_cast<int>(decode_number(saved.at("zoom"), 0, View::max_zoom)),
                .cursor = decode_point(saved.at("cursor"), 0),
                .follow = saved.at("follow"),
                .aimed = saved.at("aimed")};
    const Coord most = result.zoom == 0 ? 1 << -View::closest_level : 1;
    const Coord rows = decode_number(saved.value("magnification", Json(1)), 1, most);
    result.magnification = static_cast<int>(std::bit_floor(static_cast<unsigned>(rows)));
    if (result.magnified()) {
        const Json& inset = saved.at("inset");
        result.inset = {decode_number(inset.at(0), 0, result.cell_size().x - 1),
                        decode_number(inset.at(1), 0, result.cell_size().y - 1)};
    }
    const Json marks = saved.value("marks", Json::object());
    for (const auto& [name, cell] : marks.items()) {
        if (!View::is_mark_name(name) || marks.size() > View::most_marks) {
            throw Error("its marks are damaged");
        }
        result.marks[name] = decode_point(cell, 0);
    }
    return result;
}

AllSettings decode_settings(const Json& saved)
{
    const Json options = saved.contains("settings") ? options_from_settings(saved.at("settings"))
                                                    : saved.at("options");
    AllSettings result;
    for (const Setting& setting : setting_table()) {
        // An unknown value, such as a later release's theme, is no reason to lose a game.
        setting.read(options.value(setting.saved_name(), ""), result);
    }
    return result;
}

} // namespace life
