#include "life/game/play/setting_table.hpp"
#include "life/game/storage/game_json.hpp"
#include "life/world/cell_planes.hpp"

namespace life {
namespace {

/// Stores the corner of the bounding box, since the root node's corner may not fit in 64 bits.
Json encode_pattern(const Pattern& pattern, NodeTableWriter& nodes)
{
    const Point top_left = pattern.bounds().value_or(Rect{}).top_left();
    return {nodes.add(pattern.root()), top_left.x, top_left.y};
}

Json encode_planes(std::span<const Pattern> planes, NodeTableWriter& nodes)
{
    Json list = Json::array();
    for (const Pattern& plane : planes) {
        list.push_back(encode_pattern(plane, nodes));
    }
    return list;
}

Json encode_settings(const AllSettings& settings)
{
    Json saved;
    for (const Setting& setting : setting_table()) {
        if (setting.scope != Scope::terminal) {
            saved[setting.saved_name()] = setting.text(settings);
        }
    }
    return saved;
}

} // namespace

std::string json_line(const Json& value)
{
    return value.dump(-1, ' ', true, Json::error_handler_t::replace) + '\n';
}

Json encode_patch(const Cells& cells, const Pattern& area, NodeTableWriter& nodes)
{
    Planes planes = planes_of(cells);
    planes.push_back(area);
    return encode_planes(planes, nodes);
}

Json encode_world(const World& world, NodeTableWriter& nodes)
{
    const Mutation& mutation = world.mutation;
    const Planes planes = planes_of(world.cells);
    Json saved;
    saved["generation"] = world.generation.to_string();
    saved["mutation"] = mutation.threshold;
    saved["mutant_survival"] = mutation.survival ? Json(*mutation.survival) : Json();
    saved["mutant_spores"] = mutation.spores;
    saved["live"] = encode_pattern(planes.front(), nodes);
    saved["decay"] = encode_planes(std::span(planes).subspan(1), nodes);
    saved["ages"] = encode_planes(world.ages.digits(), nodes);
    saved["spores"] = encode_pattern(world.spores, nodes);
    return saved;
}

Json encode_records(const Records& records, const std::function<Json(const World&)>& encode_board,
                    std::size_t points_left_out)
{
    Json saved;
    Json& top = saved["top"] = Json::array();
    for (const FullBoard& full : records.top) {
        top.push_back({full.generation.to_string(), full.population.to_string(),
                       full.board ? encode_board(*full.board) : Json()});
    }
    Json& graph = saved["graph"] = Json::array();
    for (const GraphPoint& point : std::span(records.graph).subspan(points_left_out)) {
        graph.push_back(Json::array({point.generation.to_string(), point.population.to_string()}));
    }
    saved["sampled"] = records.sampled;
    return saved;
}

Json encode_view(const View& view, const AllSettings& settings)
{
    Json saved{{"centre", {view.centre.x, view.centre.y}},
               {"cursor", {view.cursor.x, view.cursor.y}},
               {"zoom", view.zoom},
               {"magnification", view.magnification},
               {"inset", {view.inset.x, view.inset.y}},
               {"follow", view.follow},
               {"aimed", view.aimed},
               {"options", encode_settings(settings)}};
    for (const auto& [name, cell] : view.marks) {
        saved["marks"][name] = {cell.x, cell.y};
    }
    return saved;
}

} // namespace life
