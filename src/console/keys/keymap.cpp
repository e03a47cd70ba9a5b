#include "life/console/keys/keymap.hpp"

#include "life/console/command_table.hpp"
#include "life/console/keys/key_names.hpp"
#include "life/core/text.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace life {
namespace {

constexpr std::string_view keys_file =
#include "data/keys.tsv.inc"
    ;

/// Rows of the help for input that gives no command of its own.
constexpr auto other_input = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"Esc", "cancel, close"},
    {"Click, drag", "toggle a cell, draw"},
    {"Right-drag", "scroll"},
    {"Wheel", "zoom"},
    {"^P ^N Tab", "typing: history, complete"},
});

/// Whether Enter should run the board, and not just check it.
bool wants_running(const Attempt& attempt)
{
    const ExerciseStep& step = attempt.step();
    return attempt.is_puzzle() || step.awaits == Awaits::generation || step.last_tick > 0;
}

bool holds_now(std::string_view situation, const Scene& scene)
{
    const auto& attempt = scene.attempt;
    const World& world = scene.game.world();
    const std::map<std::string_view, bool> situations{
        {"always", true},
        {"running", scene.game.running()},
        {"floating", scene.state.floating.has_value()},
        {"selecting", scene.state.selected().has_value()},
        {"many states", world.rule.states() > 2},
        {"several tabs", scene.tabs.size() > 1},
        {"shared", scene.company.has_value()},
        {"learning", attempt || scene.duel},
        {"challenge", attempt && attempt->is_challenge()},
        {"duel", scene.duel.has_value()},
        {"duel over", scene.duel && scene.duel->position.over()},
        {"step done", attempt && attempt->stage == Attempt::Stage::done},
        {"step astray", attempt && attempt->stage == Attempt::Stage::astray},
        {"nothing to run", attempt && (!wants_running(*attempt) || world.is_extinct())}};
    return situations.at(situation);
}

bool is_bound_anew(Key pressed, const KeyBindings& own)
{
    return own.contains(pressed) && !own.at(pressed).empty();
}

} // namespace

std::span<const Binding> key_bindings()
{
    static const std::vector<Binding> table = [] {
        std::vector<Binding> bindings;
        for (auto& row : table_rows(keys_file)) {
            row.resize(5);
            bindings.push_back({key_called(std::string(row[0])).value(), row[1],
                                parse_line({.text = std::string(row[2])}, Author::person), row[3],
                                row[4] == "first"});
        }
        return bindings;
    }();
    return table;
}

Command command_for(Key pressed, const Scene& scene)
{
    if (is_bound_anew(pressed, scene.bindings)) {
        return scene.bindings.at(pressed);
    }
    const auto usual = std::ranges::find_if(key_bindings(), [&](const Binding& binding) {
        return binding.key == pressed && holds_now(binding.situation, scene);
    });
    return usual == key_bindings().end() ? Command{} : usual->command;
}

std::pair<Key, Command> take_binding(Arguments& arguments)
{
    constexpr std::size_t longest = 200;
    const Key pressed = take_key(arguments);
    if (arguments.take("none")) {
        return {pressed, {}};
    }
    const std::string line = arguments.rest_of_line("a command for the key, or none");
    if (line.size() > longest || line != printable(line)) {
        arguments.fail(fmt::format("expected a command of up to {} printable bytes", longest));
    }
    Command command;
    try {
        command = parse_line({.text = line}, Author::person);
    } catch (const Error& error) {
        arguments.fail(error.what(), std::max<std::size_t>(error.place().column, 1) - 1);
    }
    if (command.empty()) {
        arguments.fail("expected a command for the key, or none");
    }
    return {pressed, command};
}

std::string key_name_in_help(Key pressed)
{
    constexpr std::array<std::string_view, 3> arrows{"Arrows", "Shift+arrows", "Ctrl+arrows"};
    return pressed >= key::up && pressed <= key::control_left
               ? std::string(arrows[(pressed - key::up) / 4])
               : key_name(pressed);
}

void add_keys_help(Page& page, bool first, const KeyBindings& own, const DisplayStyle& look)
{
    std::vector<std::pair<std::string, std::string_view>> rows;
    bool listing = false;
    for (const Binding& binding : key_bindings()) {
        // A key that is bound anew leaves a gap, so that the others still match their meanings.
        const std::string name =
            is_bound_anew(binding.key, own) ? "none" : key_name_in_help(binding.key);
        if (!binding.help.empty()) {
            listing = first == binding.taught_first;
        }
        if (listing && !binding.help.empty()) {
            rows.emplace_back(name, binding.help);
        } else if (listing && !rows.back().first.ends_with(name)) {
            rows.back().first += ' ' + name;
        }
    }
    if (!first) {
        rows.insert(rows.end(), other_input.begin(), other_input.end());
    }
    std::vector<Line> lines((rows.size() + 1) / 2);
    for (std::size_t i = 0; i < rows.size(); ++i) {
        lines[i / 2].push_back(DisplayStyle::strong(fmt::format("{:<13}", rows[i].first)));
        lines[i / 2].push_back({fmt::format("{:<{}}", rows[i].second, i % 2 == 0 ? 24 : 0)});
    }
    page.add_heading(look, first ? "Keys, while nothing is typed (^ is Ctrl)" : "More keys");
    page.add_lines(std::move(lines));
}

void add_own_keys_help(Page& page, const KeyBindings& own, const DisplayStyle& look)
{
    std::vector<Line> lines;
    for (const auto& [pressed, command] : own) {
        if (!command.empty()) {
            lines.push_back({DisplayStyle::strong(fmt::format("{:<13}", key_name(pressed))),
                             DisplayStyle::plain(command.text)});
        }
    }
    if (!lines.empty()) {
        page.add_heading(look, "Your keys");
        page.add_lines(std::move(lines));
    }
}

} // namespace life
