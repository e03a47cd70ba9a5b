#include "life/console/contests/collection.hpp"

#include "life/console/display/json.hpp"
#include "life/console/display/picture.hpp"
#include "life/format/patterns/apgcode.hpp"

#include <cmath>
#include <fmt/format.h>

namespace life {
namespace {

struct Rarity {
    std::string_view title;
    double least_per_soup;
};

constexpr std::array<Rarity, 4> rarities{
    {{"Common", 0.1}, {"Uncommon", 0.002}, {"Rare", 0.0001}, {"Very rare", 0}}};

constexpr int card_picture_width = 13;
constexpr int card_width = 37;

/// "about 7 a soup", "1 in 650 soups".
std::string rarity_text(const Collectible& object)
{
    if (object.per_soup > 0.75) {
        return fmt::format("about {} a soup", std::lround(object.per_soup));
    }
    if (object.per_soup > 0.5) {
        return fmt::format("{} in 3 soups", std::lround(3 * object.per_soup));
    }
    const double soups = 1 / object.per_soup;
    // To two significant figures.
    const double unit = std::pow(10, std::max(std::floor(std::log10(soups)) - 1, 0.0));
    return fmt::format("1 in {} soups",
                       count_text(static_cast<std::uint64_t>(std::round(soups / unit) * unit)));
}

/// A picture with its name and rarity beside it. Each line is card_width wide.
std::vector<Line> card_of(const Collectible& object, bool found, const DisplayStyle& look)
{
    const World world{.cells = decode_apgcode(object.apgcode)};
    const int width = static_cast<int>(world.bounds()->width());
    std::vector<Line> lines = thumbnail(world, *world.bounds(), width, card_picture_width, look);
    for (Line& line : lines) {
        line = found ? line : Line{look.faint(plain_text(line))};
        line.insert(line.begin(), {std::string(card_picture_width - width, ' ')});
    }
    const std::string rarity = rarity_text(object);
    lines = side_by_side(
        std::move(lines), card_picture_width,
        found ? std::vector<Line>{{look.heading(object.name)}, {{rarity}}, {look.accent("found")}}
              : std::vector<Line>{{{object.name}}, {look.faint(rarity)}});
    for (Line& line : lines) {
        line.push_back({std::string(std::max(card_width - line_length(line), 0), ' ')});
    }
    return lines;
}

void add_cards(Page& page, std::span<const Collectible> objects, const Progress& progress,
               const DisplayStyle& look)
{
    const auto card = [&](std::size_t index) {
        return card_of(objects[index],
                       progress.find(Feat::found, objects[index].apgcode).has_value(), look);
    };
    const std::size_t across = look.surface.width >= 2 * card_width ? 2 : 1;
    for (std::size_t first = 0; first < objects.size(); first += across) {
        const bool paired = across == 2 && first + 1 < objects.size();
        page.add({});
        page.add_lines(paired ? side_by_side(card(first), card_width, card(first + 1))
                              : card(first));
    }
}

std::string finds_text(std::span<const Find> finds, std::size_t collected, const DisplayStyle& look)
{
    constexpr std::size_t most_named = 3;
    auto names = strings_of(finds.first(std::min(finds.size(), most_named)),
                            [](const Find& find) { return find.object->name; });
    if (finds.size() > most_named) {
        names.push_back(fmt::format("{} more", finds.size() - most_named));
    }
    return fmt::format(
        "First {}! {} of {} collected. {}", listed_words(names), collected, collectibles().size(),
        collected == finds.size() ? "Type collection to see them all."
                                  : fmt::format("See the {}: goto {}; zoom 0", names.front(),
                                                look.cell(finds.front().place)));
}

} // namespace

void collect_objects(Context& context)
{
    try {
        const auto finds = context.collector().collect(context.progress(), context.engine(),
                                                       context.budget().silent());
        if (!finds.empty()) {
            context.echo(finds_text(finds, collected_count(context.progress()), context.look()));
        }
    } catch (const std::exception&) {
        return;
    }
    // A script that never asked for its collection should not be warned about it.
    if (context.audience() == Audience::script) {
        context.progress().take_warning();
    }
}

void show_collection(QueryContext& context)
{
    collect_objects(context);
    Progress& progress = context.progress();
    progress.read(context.budget());
    const DisplayStyle look = context.look();
    const auto object_json = [&](const Collectible& object) {
        return JsonObject()
            .text("name", object.name)
            .flag("found", progress.find(Feat::found, object.apgcode).has_value())
            .text("apgcode", object.apgcode)
            .raw("per_soup", fmt::format("{}", object.per_soup));
    };
    Page page{.title = fmt::format("Collection: {} of {}", collected_count(progress),
                                   collectibles().size()),
              .json = JsonObject().list("collection", collectibles(), object_json).str()};
    page.add_text("An object counts once it arises by itself on your board. Try random and START, "
                  "or random 500x500 for the rare ones. A soup is 16x16 random cells.",
                  look.surface.width);
    std::span<const Collectible> rest = collectibles();
    for (const Rarity& rarity : rarities) {
        const std::size_t count = std::ranges::count_if(rest, [&](const Collectible& object) {
            return object.per_soup >= rarity.least_per_soup;
        });
        page.add_heading(look, rarity.title);
        add_cards(page, rest.first(count), progress, look);
        rest = rest.subspan(count);
    }
    // The top of the page scrolls away in the line console.
    if (!context.on_screen()) {
        page.add_heading(look, page.title);
    }
    context.present(std::move(page));
}

} // namespace life
