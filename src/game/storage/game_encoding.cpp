#include "life/core/text.hpp"
#include "life/game/storage/game_json.hpp"
#include "life/world/cell_planes.hpp"

namespace life {
namespace {

/// The place is that of the bounding box, since a root's corner may not fit in 64 bits.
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

Json encode_settings(const Settings& settings)
{
    return {
        {"theme", settings.theme != nullptr ? settings.theme->name : ""},
        {"glyphs", glyph_keys[static_cast<std::size_t>(settings.glyphs)]},
        {"signed_coordinates", settings.signed_coordinates},
        {"mouse", settings.mouse},
        {"bandwidth", settings.bandwidth ? Json(*settings.bandwidth) : Json()},
        // The first release reads only a whole number.
        {"speed", settings.speed ? Json(settings.speed->whole().to_string()) : Json()},
        {"speed_fraction", settings.rate().seconds != 1 ? Json(settings.rate().text()) : Json()},
        {"hints", settings.hints},
        {"step", settings.step},
        {"paste", paste_mode_names[static_cast<std::size_t>(settings.paste)]},
        {"preview", settings.preview},
        {"engine_shown", settings.engine_shown}};
}

} // namespace

std::string as_utf8(std::string_view text) { return encode_utf8(decode_utf8(text)); }

std::string json_line(const Json& value) { return value.dump(-1, ' ', true) + '\n'; }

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

Json encode_view(const View& view, const Settings& settings)
{
    Json saved{{"centre", {view.centre.x, view.centre.y}},
               {"cursor", {view.cursor.x, view.cursor.y}},
               {"zoom", view.zoom},
               {"magnification", view.magnification},
               {"inset", {view.inset.x, view.inset.y}},
               {"follow", view.follow},
               {"aimed", view.aimed},
               {"settings", encode_settings(settings)}};
    for (const auto& [name, cell] : view.marks) {
        saved["marks"][name] = {cell.x, cell.y};
    }
    return saved;
}

} // namespace life
