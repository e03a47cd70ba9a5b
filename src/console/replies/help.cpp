#include "life/console/replies/help.hpp"

#include "life/console/display/json.hpp"
#include "life/console/display/picture.hpp"
#include "life/console/keys/keymap.hpp"
#include "life/console/replies/states.hpp"
#include "life/core/text.hpp"
#include "life/render/palette.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace life {
namespace {

constexpr std::string_view four_rules_file =
#include "data/four_rules.tsv.inc"
    ;

/// A topic's first line is its title. Lines that start with a space are not wrapped.
constexpr EmbeddedFile topic_files[] = {
#include "data/help.inc"
};

std::string command_json(const CommandSpec& command)
{
    return JsonObject()
        .text("usage", command.usage)
        .text("summary", command.summary)
        .text("details", command.details)
        .str();
}

JsonObject group_json(const CommandGroup& group)
{
    return JsonObject().text("title", group.title).list("commands", group.commands, command_json);
}

int help_width(const DisplayStyle& look) { return std::min(look.surface.width, 76); }

/// Two columns for each shade.
Line cells_line(std::vector<Shade> shades, const DisplayStyle& look)
{
    const Viewport row{{}, static_cast<int>(shades.size()), 1};
    return picture({row, std::move(shades)}, Marks::wide, look).front();
}

void add_four_rules(Page& page)
{
    for (const auto& rule : table_rows(four_rules_file)) {
        page.add({DisplayStyle::strong(fmt::format("{:<17}", rule.at(0))),
                  DisplayStyle::plain(rule.at(3))});
    }
}

/// Conway's four rules side by side, each as a picture of a cell before and after a tick.
std::vector<Line> rule_pictures(const DisplayStyle& look)
{
    std::vector<Line> lines(5);
    for (const auto& rule : table_rows(four_rules_file)) {
        const auto rows = split(rule.at(1), ' ');
        const auto state_at = [&](Point offset) {
            return rows.at(offset.y + 1).at(offset.x + 1) == 'o' ? 1U : 0U;
        };
        const auto shade = [](unsigned state, bool middle) {
            const Shade live = middle ? Shade::newborn : Shade::old;
            return state != 0 ? live : Shade::dead;
        };
        for (Coord y = -1; y <= 1; ++y) {
            Line& line = lines[y + 1];
            std::ranges::copy(
                cells_line({shade(state_at({-1, y}), false), shade(state_at({0, y}), y == 0),
                            shade(state_at({1, y}), false)},
                           look),
                std::back_inserter(line));
            if (y == 0) {
                line.push_back({look.ascii() ? "  >  " : "  →  "});
                std::ranges::copy(
                    cells_line({shade(Rule{}.cells().next_state(state_at, false), true)}, look),
                    std::back_inserter(line));
            }
            line.push_back({std::string(y == 0 ? 6 : 13, ' ')});
        }
        lines[3].push_back(DisplayStyle::strong(fmt::format("{:<19}", rule.at(0))));
        lines[4].push_back(look.faint(fmt::format("{:<19}", rule.at(2))));
    }
    for (Line& line : lines) {
        line.back().text.erase(line.back().text.find_last_not_of(' ') + 1);
    }
    return lines;
}

Page rules_page(const DisplayStyle& look)
{
    Page page{"The four rules"};
    page.add_text("Each cell is alive or dead, and has eight neighbours. At each tick, all cells "
                  "change at once.",
                  help_width(look));
    page.add({});
    add_four_rules(page);
    page.add({});
    page.add_lines(rule_pictures(look));
    page.add({});
    page.add({look.accent("learn"), {" lets you try each one."}});
    return page;
}

Page file_topic_page(const EmbeddedFile& file, const DisplayStyle& look)
{
    const auto lines = split(trimmed(file.text), '\n');
    Page page{std::string(lines.front())};
    for (const std::string_view line : std::span(lines).subspan(1)) {
        if (line.starts_with(' ')) {
            page.add({DisplayStyle::plain(line)});
        } else {
            page.add_text(line, help_width(look));
        }
    }
    return page;
}

} // namespace

Page help_page(const ViewContext& context)
{
    const Rule& rule = context.game.world().rule;
    const DisplayStyle look = context.look();
    Page page{
        .title = "Help",
        .json = JsonObject().list("help", command_groups(look.surface.in_club), group_json).str()};
    const auto add_keys = [&](bool first) {
        if (look.surface.full_screen) {
            add_keys_help(page, first, context.bindings, look);
        }
    };
    page.add_heading(look, "The four rules");
    add_four_rules(page);
    page.add(
        {look.faint("learn teaches them. See also help rules, help quadrant, help mutation.")});
    add_own_keys_help(page, context.bindings, look);
    add_keys(true);
    page.add_heading(look, "Legend");
    page.add_lines(colours_by_state(rule) ? state_legend(rule, help_width(look), look)
                                          : legend(look, help_width(look)));
    add_keys(false);
    for (const CommandGroup& group : command_groups(look.surface.in_club)) {
        page.add_heading(look, group.title);
        for (const CommandSpec& command : group.commands) {
            page.add({DisplayStyle::strong(fmt::format("{:<29} ", command.usage)),
                      DisplayStyle::plain(command.summary)});
        }
    }
    page.add({});
    page.add_text("help COMMAND says more. CELL is Q,X,Y or signed X,Y. ';' separates commands, "
                  "'#' starts a comment, and quotes protect both.",
                  help_width(look));
    return page;
}

Page command_help_page(const CommandSpec& command, const DisplayStyle& look)
{
    Page page{.title = "Help", .json = command_json(command)};
    page.add({DisplayStyle::strong(command.usage)});
    page.add_text(fmt::format("{}. {}", command.summary, command.details), help_width(look));
    return page;
}

Page option_help_page(const Option& option, const DisplayStyle& look)
{
    const std::string usage = fmt::format("set {} VALUE", option.name);
    const std::string summary = fmt::format("{}: {}", option.name, option.summary);
    const std::string details = fmt::format("Try {}.", alternatives_text(option.choices));
    return command_help_page({.usage = usage, .summary = summary, .details = details}, look);
}

std::vector<std::string> help_topics()
{
    std::vector<std::string> names{"rules"};
    for (const EmbeddedFile& file : topic_files) {
        names.emplace_back(file.name);
    }
    return names;
}

Page topic_page(std::string_view topic, const DisplayStyle& look)
{
    const auto* file = std::ranges::find(topic_files, topic, &EmbeddedFile::name);
    Page page = file != std::end(topic_files) ? file_topic_page(*file, look) : rules_page(look);
    page.json = JsonObject()
                    .text("topic", topic)
                    .list("text", page.lines(),
                          [](const Line& line) { return json_string(plain_text(line)); })
                    .str();
    return page;
}

Page mutation_introduction(const Mutation& mutation, const DisplayStyle& look)
{
    Page page;
    const auto add = [&](Shade shade, const std::string& text) {
        Line line = cells_line({shade}, look);
        line.push_back({' ' + text});
        page.add(std::move(line));
    };
    add(Shade::mutant, fmt::format("is a mutant: a cell that has lived for more than {}.",
                                   counted(mutation.threshold, "tick")));
    if (mutation.spores) {
        add(Shade::spore, "is the spore that a dying mutant leaves. Four cells are born from it.");
    }
    return page;
}

} // namespace life
