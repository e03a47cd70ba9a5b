#include "life/console/contests/demo.hpp"

#include "life/analysis/settling/settling.hpp"
#include "life/analysis/settling/simulation.hpp"
#include "life/console/display/json.hpp"
#include "life/console/display/picture.hpp"
#include "life/console/learning/own_board.hpp"
#include "life/console/loading.hpp"
#include "life/format/library/builtin.hpp"
#include "life/format/library/soups.hpp"
#include "life/format/text/lines.hpp"
#include "life/system/thread_pool.hpp"

#include <fmt/format.h>
#include <random>

namespace life {
namespace {

constexpr std::string_view demo_file =
#include "data/demo.tsv.inc"
    ;

Exhibit library_exhibit(std::string_view key)
{
    const BuiltinPattern& builtin = *find_builtin(key);
    return {builtin.entry.key, builtin.entry.title, builtin.entry.summary, builtin.read().world};
}

/// One that is still changing after so many ticks.
Exhibit soup_exhibit(std::string_view symmetry, std::uint64_t ticks)
{
    for (;;) {
        const std::string name = soup_name({"demo", std::random_device()() % 1'000'000}, symmetry);
        if (const World soup = open_soup(name, {}).world;
            !find_settling(soup, ticks, exhibit_engine)) {
            return {name, "A fresh soup", fmt::format("Mirrored or turned random cells: {}", name),
                    soup};
        }
    }
}

Page exhibit_page(const Exhibit& exhibit, const DisplayStyle& look)
{
    constexpr int rows = 16;
    const auto engine = make_short_run_engine(exhibit.world, exhibit_engine);
    engine->load(exhibit.world);
    engine->advance(exhibit.ticks / 2, {});
    Page page{.json = JsonObject().text("demo", exhibit.source).text("title", exhibit.title).str()};
    page.add({});
    page.add({look.heading(exhibit.title)});
    page.add_text(exhibit.summary, look.surface.width);
    page.add_lines(thumbnail(engine->snapshot(), exhibit.area, look.surface.width,
                             look.ascii() ? 2 * rows : rows, look));
    return page;
}

} // namespace

Exhibit demo_exhibit(std::size_t index)
{
    const auto rows = table_rows(demo_file);
    const auto& row = rows[index % rows.size()];
    const auto number = [&](std::size_t column) {
        return Count::parse(row.at(column))->saturated();
    };
    std::string_view pattern = row.front();
    Exhibit exhibit =
        take_prefix(pattern, "soup ") ? soup_exhibit(pattern, number(1)) : library_exhibit(pattern);
    exhibit.ticks = number(1);
    const auto engine = make_short_run_engine(exhibit.world, exhibit_engine);
    engine->load(exhibit.world);
    std::optional<Rect> area = engine->bounds();
    for (std::uint64_t tick = 0; tick < number(2); ++tick) {
        engine->advance(1, {});
        area = hull(area, engine->bounds());
    }
    exhibit.area = area.value_or(Rect{});
    // Screens are wider than they are tall.
    if (const Rect tall = exhibit.area; tall.height() > tall.width()) {
        exhibit.world = exhibit.world.mapped(&Pattern::transposed);
        exhibit.area = {tall.top, tall.left, tall.bottom, tall.right};
    }
    return exhibit;
}

Command open_exhibit_command(const Exhibit& exhibit)
{
    return {[exhibit](ChangeContext& context) {
        if (context.attempt() || context.duel()) {
            return_to_own_board(context);
        }
        start_afresh(context, {"load",
                               exhibit.world,
                               {.name = exhibit.title, .comments = {exhibit.summary}},
                               change::Replace::Worth::saved});
    }};
}

void run_demo(QueryContext& context)
{
    using namespace std::chrono_literals;
    if (context.on_screen()) {
        return context.present(Demo{});
    }
    const Budget& budget = context.budget();
    const bool watched = context.audience() == Audience::console;
    context.echo("^C ends the demo.");
    const std::size_t stops = watched ? SIZE_MAX : table_rows(demo_file).size();
    for (std::size_t index = 0; index < stops && !budget.cancelled(); ++index) {
        context.present(exhibit_page(demo_exhibit(index), context.look()));
        poll_until([&] { return !watched || budget.cancelled(); }, 4s,
                   [] { std::this_thread::sleep_for(50ms); });
    }
}

} // namespace life
