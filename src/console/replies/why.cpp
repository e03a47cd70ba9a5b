#include "life/console/replies/why.hpp"

#include "life/console/display/json.hpp"
#include "life/console/display/picture.hpp"
#include "life/console/replies/states.hpp"
#include "life/core/error.hpp"
#include "life/core/text.hpp"
#include "life/render/palette.hpp"
#include "life/rule/life_like/thresholds.hpp"
#include "life/rule/table/marked_rule.hpp"
#include "life/world/cell_change.hpp"

#include <fmt/format.h>

namespace life {
namespace {

struct CauseWords {
    std::string_view name;
    std::string_view sentence;
};

/// By CellChange::Cause.
constexpr std::array<CauseWords, 10> cause_words{{
    {"underpopulation", "It has too few neighbours, so it dies."},
    {"survival", "It has the right neighbours, so it lives on."},
    {"overpopulation", "It has too many neighbours, so it dies."},
    {"no survival", "No cell survives with these neighbours, so it dies."},
    {"reproduction", "It has the right neighbours, so it is born."},
    {"no reproduction", "No cell is born of these neighbours, so it stays dead."},
    {"spore birth", "A mutant's spore lies beside it, so it is born."},
    {"decay", "It is dying, and moves on to its next state whatever its neighbours do."},
    {"table", "The rule's table gives its next state, from these states."},
    {"boundary", "A boundary cell never lives, and kills the live cells beside it."},
}};

std::string state_words(const CellChange& change, const World& world)
{
    if (colours_by_state(world.rule)) {
        return "in " + state_text(world.rule, change.state);
    }
    if (change.state == 0) {
        return change.spore ? "a spore" : "dead";
    }
    if (change.state > 1) {
        return fmt::format("dying, in state {}", change.state);
    }
    if (change.mutant) {
        return "a mutant";
    }
    return world.mutation.on() ? fmt::format("alive, of age {}", change.age) : "alive";
}

std::vector<std::string> remarks_on(const CellChange& change, const World& world)
{
    std::vector<std::string> remarks;
    if (change.by_mutant_counts) {
        remarks.emplace_back("The mutation rule mutant-survive decides this.");
    }
    if (change.becomes_mutant) {
        remarks.push_back(fmt::format("Its age passes {}, so mutation makes it a mutant.",
                                      world.mutation.threshold));
    }
    if (change.leaves_spore) {
        remarks.emplace_back("As a mutant, it leaves a spore.");
    }
    if (change.spore) {
        remarks.emplace_back("The dead cells north, south, east and west of a spore are born.");
    }
    if (colours_by_state(world.rule) && change.cause != CellChange::Cause::table) {
        remarks.push_back(
            fmt::format("It will be in {}.", state_text(world.rule, change.next_state)));
    }
    if (world.rule.background() != Background::dead) {
        remarks.emplace_back("Under a B0 rule, live here means different from the background.");
    }
    return remarks;
}

constexpr int neighbourhood_columns = 12;

/// The cell in brackets among its neighbours, with a gap where there is none.
std::vector<Line> draw_neighbourhood(const World& world, Point cell, const DisplayStyle& look)
{
    std::vector<Line> lines(3);
    const Marks marks = look.ascii() ? Marks::letters : Marks::wide;
    for (Coord y = -1; y <= 1; ++y) {
        for (Coord x = -1; x <= 1; ++x) {
            const bool middle = x == 0 && y == 0;
            const auto seen = world.rule.grid.cell_at(cell + Point{x, y});
            Line drawn{{marks == Marks::wide ? "  " : " "}};
            if (seen && (middle || world.rule.is_neighbour({x, y}))) {
                drawn = picture(Painter().paint(world, {*seen, 1, 1, 0}), marks, look).front();
            }
            Line& line = lines[y + 1];
            line.push_back(DisplayStyle::strong(middle ? "[" : " "));
            line.insert(line.end(), drawn.begin(), drawn.end());
            line.push_back(DisplayStyle::strong(std::string(middle ? "]" : " ") +
                                                (marks == Marks::wide ? "" : " ")));
        }
    }
    return lines;
}

std::vector<std::string> neighbour_names(const CellChange& change)
{
    std::vector<std::string> names;
    names.reserve(change.live_neighbours.size());
    for (const Direction& direction : change.live_neighbours) {
        names.emplace_back(direction.name);
    }
    return names;
}

std::string neighbours_sentence(const World& world, Point cell, const CellChange& change)
{
    if (world.rule.range() > 1) {
        return fmt::format("Its neighbours are up to {} cells away.", world.rule.range());
    }
    const bool by_table = change.cause == CellChange::Cause::table;
    auto names = neighbour_names(change);
    for (std::size_t i = 0; by_table && i < names.size(); ++i) {
        const Point place = *world.rule.grid.cell_at(cell + change.live_neighbours[i].offset());
        names[i] += fmt::format(" {}", world.cells.state_at(place));
    }
    return fmt::format("{}: {}.", by_table ? "Neighbours past state 0" : "Live neighbours",
                       names.empty() ? "none" : joined(names, ", "));
}

std::string explanation_of(const CellChange& change, const World& world)
{
    auto sentences = remarks_on(change, world);
    sentences.emplace(sentences.begin(), cause_words[static_cast<int>(change.cause)].sentence);
    return joined(sentences, " ");
}

std::vector<Line> captioned_cell(const World& world, Point cell, const CellChange& change,
                                 const DisplayStyle& look)
{
    const bool by_table = change.cause == CellChange::Cause::table;
    const std::vector<Line> caption{
        {DisplayStyle::strong(look.cell(cell)), {" is " + state_words(change, world)}},
        {{fmt::format("{} of {} neighbours {}", count_text(change.live_count),
                      count_text(change.neighbours), by_table ? "past state 0" : "live")}},
        {{"Next: "},
         look.accent(by_table ? state_text(world.rule, change.next_state)
                              : std::string(cause_words[static_cast<int>(change.cause)].name))}};
    return side_by_side(draw_neighbourhood(world, cell, look), neighbourhood_columns, caption);
}

/// The classic four rules, with the deciding one marked. Empty for a rule that they cannot express.
std::vector<Line> four_rules(const Rule& rule, const CellChange& change, const DisplayStyle& look)
{
    const auto least = least_survival(rule);
    const auto most = most_survival(rule);
    const auto birth = birth_count(rule);
    if (!least || !most || !birth || rule.background() != Background::dead) {
        return {};
    }
    Rule without_gaps = rule;
    set_least_survival(without_gaps, *least);
    if (without_gaps != rule) {
        return {};
    }
    const std::string range =
        *least == *most ? std::to_string(*least)
                        : fmt::format("{} {} {}", *least, *most == *least + 1 ? "or" : "to", *most);
    const auto line = [&](CellChange::Cause cause, std::string_view name,
                          const std::string& effect) {
        const std::string text = fmt::format("{:<17}{}", name, effect);
        return cause == change.cause && !change.by_mutant_counts ? Line{look.accent("> " + text)}
                                                                 : Line{look.faint("  " + text)};
    };
    using enum CellChange::Cause;
    return {line(underpopulation, "Underpopulation", fmt::format("under {}: dies", *least)),
            line(survival, "Survival", range + ": lives on"),
            line(overpopulation, "Overpopulation", fmt::format("over {}: dies", *most)),
            line(reproduction, "Reproduction", fmt::format("exactly {}: born", *birth))};
}

} // namespace

Page why_page(const World& world, Point cell, const DisplayStyle& look)
{
    if (!world.rule.grid.area().contains(cell)) {
        throw Error(fmt::format("the cell {} is outside the board", look.cell(cell)));
    }
    const CellChange change = next_change(world, cell);
    Page page{.title = "Why"};
    page.json = JsonObject()
                    .integer("x", cell.x)
                    .integer("y", cell.y)
                    .count("state", change.state)
                    .count("next_state", change.next_state)
                    .count("age", change.age)
                    .flag("mutant", change.mutant)
                    .flag("spore", change.spore)
                    .integer("neighbours", change.neighbours)
                    .integer("live_count", change.live_count)
                    .list("live_neighbours", neighbour_names(change), json_string)
                    .text("fate", cause_words[static_cast<int>(change.cause)].name)
                    .flag("lives", change.lives())
                    .text("explanation", explanation_of(change, world))
                    .str();
    page.add_lines(captioned_cell(world, cell, change, look));
    page.add({});
    page.add_text(neighbours_sentence(world, cell, change), look.surface.width);
    page.add_text(explanation_of(change, world), look.surface.width);
    if (auto rules = four_rules(plain_rule(world.rule), change, look);
        look.surface.terminal && !rules.empty()) {
        page.add({});
        page.add_lines(std::move(rules));
    }
    return page;
}

std::vector<Line> why_lines(const World& world, Point cell, int width, const DisplayStyle& look)
{
    if (!world.rule.grid.area().contains(cell)) {
        return {{DisplayStyle::strong(look.cell(cell)), {" is outside the board."}}};
    }
    const CellChange change = next_change(world, cell);
    std::vector<Line> lines = captioned_cell(world, cell, change, look);
    lines.emplace_back();
    constexpr int rules_width = 37;
    int left = 38;
    for (const Line& line : lines) {
        left = std::max(left, line_length(line));
    }
    if (left + rules_width <= width) {
        for (Line& line : lines) {
            line.push_back({std::string(left - line_length(line), ' ')});
        }
        lines = side_by_side(lines, left, four_rules(plain_rule(world.rule), change, look));
    }
    Page page;
    page.add_lines(std::move(lines));
    page.add_text(explanation_of(change, world) + ' ' + neighbours_sentence(world, cell, change),
                  width);
    return page.lines();
}

} // namespace life
