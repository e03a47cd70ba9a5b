#include "life/console/replies/objects.hpp"

#include "life/console/display/json.hpp"
#include "life/console/display/picture.hpp"
#include "life/console/ready_commands.hpp"
#include "life/console/replies/object_words.hpp"
#include "life/format/patterns/apgcode.hpp"
#include "life/format/patterns/object_kind.hpp"

#include <fmt/format.h>

namespace life {
namespace {

std::vector<Line> technical_caption(const CensusRow& row, std::size_t number,
                                    const DisplayStyle& look)
{
    return {{DisplayStyle::strong(fmt::format("{} x ", count_text(row.places.size()))),
             look.accent(row.name.empty() ? "unnamed" : row.name)},
            {look.faint(fmt::format("{}. {}", number, row.apgcode))}};
}

std::vector<Line> plain_caption(const CensusRow& row, const DisplayStyle& look)
{
    const NamedObjects object = object_from_apgcode(row.apgcode, row.name, row.places.size());
    std::vector<Line> caption{{look.accent(object_noun(object))}};
    if (object.kind == PatternClass::still_life) {
        caption.push_back({{counted(object.measure, "cell") + ", never changing"}});
    } else if (object.kind == PatternClass::oscillator) {
        caption.push_back({{"repeating " + every_ticks(object.measure)}});
    } else if (object.kind == PatternClass::spaceship) {
        caption.push_back({{"flying for ever"}});
    } else if (object_kind(row.apgcode) == ObjectKind::grower) {
        caption.push_back({{"growing for ever"}});
    }
    if (row.name.empty()) {
        caption.push_back({look.faint(row.apgcode)});
    }
    return caption;
}

/// The canonical phase looks the same in every census, and has no neighbours in it.
World portrait_of(const Census& census, const CensusRow& row)
{
    const Rule rule = census.world.rule.on({});
    return is_decodable(row.apgcode)
               ? World{.rule = rule, .cells = decode_apgcode(row.apgcode, rule)}
               : census.world.cropped(row.places.front());
}

} // namespace

Page census_page(const Census& census, const DisplayStyle& look, Wording wording)
{
    const World& world = census.world;
    if (look.surface.json) {
        const auto row_json = [](const CensusRow& row) {
            return objects_json(row.apgcode, row.places.size(), row.name);
        };
        return {.json = JsonObject()
                            .flag_if_set("grows", census.grows)
                            .count("settles_at", world.generation)
                            .count("population", world.population())
                            .list("objects", census.rows, row_json)
                            .str()};
    }
    Page page{"Census"};
    page.add_text(fmt::format("{} at generation {} with {}.",
                              census.grows ? "Grows for ever. Counted" : "Settles",
                              world.generation.to_string(), counted(world.population(), "cell")),
                  look.surface.list_width);
    for (std::size_t i = 0; i < census.rows.size(); ++i) {
        const CensusRow& row = census.rows[i];
        if (wording == Wording::technical && !look.surface.terminal) {
            page.add({{fmt::format("{:>7}  {}  {}", row.places.size(), row.apgcode, row.name)}});
            continue;
        }
        const auto caption = wording == Wording::plain ? plain_caption(row, look)
                                                       : technical_caption(row, i + 1, look);
        page.add({});
        page.blocks.push_back(
            {captioned_thumbnail(portrait_of(census, row), caption, look), visit_command(i + 1)});
    }
    return page;
}

} // namespace life
