#include "life/console/keys/keymap.hpp"

#include "life/console/command_table.hpp"
#include "life/console/keys/key_names.hpp"
#include "life/core/text.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace life {
namespace {

using enum KeyContext;

constexpr auto usual_bindings = std::to_array<Binding>({
    {key::enter, "drop", floating, "run, pause, or drop"},
    {key::enter, "stop", running},
    {key::enter, "next", step_done},
    {key::enter, "retry", step_astray},
    {key::enter, "check", step_waits},
    {key::enter, "START"},
    {key::up, "move north", floating, "move; scroll if running"},
    {key::down, "move south", floating},
    {key::left, "move west", floating},
    {key::right, "move east", floating},
    {key::up, "scroll north 2", running},
    {key::down, "scroll south 2", running},
    {key::left, "scroll west 2", running},
    {key::right, "scroll east 2", running},
    {key::up, "move north"},
    {key::down, "move south"},
    {key::left, "move west"},
    {key::right, "move east"},
    {key::control_up, "move north 10", always, "move ten cells"},
    {key::control_down, "move south 10"},
    {key::control_left, "move west 10"},
    {key::control_right, "move east 10"},
    {U' ', "evolve", floating, "one tick, 100"},
    {U' ', "step"},
    {key::tab, "step 100"},
    {U',', "evolve -1", floating, "one tick back, 100"},
    {U',', "back"},
    {key::back_tab, "back 100"},
    {key::shift_up, "scroll north page", always, "scroll half a screen"},
    {key::shift_down, "scroll south page"},
    {key::shift_left, "scroll west page"},
    {key::shift_right, "scroll east page"},
    {key::page_up, "scroll north page", always, "the same, up and down"},
    {key::page_down, "scroll south page"},
    {U'+', "speed faster", always, "faster, slower"},
    {U'=', "speed faster"},
    {U'-', "speed slower"},
    {U']', "zoom in", always, "zoom in, out"},
    {U'[', "zoom out"},
    {U'.', "toggle", always, "draw or erase a cell"},
    {U'\\', "pen next", many_states, "pen: next, from the cell"},
    {U'@', "pen here", many_states},
    {key::home, "goto 0,0", always, "origin, fit, follow"},
    {control('F'), "fit"},
    {follow_key, "follow"},
    {control('R'), "retry", learning, "reset, undo, redo"},
    {control('R'), "reset"},
    {control('Z'), "undo"},
    {control('Y'), "redo"},
    {key::f4, "select", always, "select, object, erase"},
    {U'*', "select object"},
    {key::del, "erase", selecting},
    {control('C'), "copy", selecting, "copy, cut, paste"},
    {control('X'), "cut"},
    {control('V'), "paste"},
    {U'>', "rotate right", always, "rotate, flip"},
    {U'<', "rotate left"},
    {U'|', "flip horizontal"},
    {U'~', "flip vertical"},
    {U'%', "set preview toggle", always, "preview, seek, track"},
    {U'&', "seek"},
    {control('K'), "track"},
    {U'!', "check", learning, "puzzles: check, hint"},
    {U'?', "hint", learning},
    {U'?', "help", always, "help"},
    {key::f1, "help"},
    {key::f2, "menu", always, "menu, library"},
    {U'/', "library"},
    {key::f3, "why", always, "why, hints"},
    {key::f5, "set hints toggle"},
    {key::f6, "identify", always, "identify, census, graph"},
    {key::f7, "census selection", selecting},
    {key::f7, "census"},
    {key::f8, "graph"},
    {key::f9, "end", always, "the report"},
    {control('O'), "load", always, "load, save"},
    {control('S'), "save"},
    {U'`', "tab last", several_tabs, "swap to the last tab"},
    {control('Q'), "quit", always, "quit"},
});

/// The rows of the help that come first, each by its first key.
constexpr auto first_keys =
    std::to_array<Key>({key::enter, key::up, U' ', U',', U'+', U']', U'.', control('R'), key::f2,
                        key::f3, key::f5, control('O'), control('Q')});

/// Rows of the help for input that gives no command of its own.
constexpr auto other_input = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"Esc", "cancel, close"},
    {"Click, drag", "toggle a cell, draw"},
    {"Right-drag", "scroll"},
    {"Wheel", "zoom"},
    {"^P ^N Tab", "typing: history, complete"},
});

bool applies(KeyContext context, const Scene& scene)
{
    switch (context) {
    case running:
        return scene.game.running();
    case floating:
        return scene.state.floating.has_value();
    case selecting:
        return scene.state.selected().has_value();
    case many_states:
        return scene.game.world().rule.states() > 2;
    case several_tabs:
        return scene.tabs.size() > 1;
    case learning:
        return scene.attempt.has_value();
    case step_done:
        return scene.attempt && scene.attempt->stage == Attempt::Stage::done;
    case step_astray:
        return scene.attempt && scene.attempt->stage == Attempt::Stage::astray;
    case step_waits:
        return scene.attempt && (!wants_running(*scene.attempt) || scene.game.world().is_extinct());
    default:
        return true;
    }
}

bool is_bound_anew(Key pressed, const KeyBindings& own)
{
    return own.contains(pressed) && !own.at(pressed).empty();
}

} // namespace

std::span<const Binding> key_bindings() { return usual_bindings; }

Command command_for(Key pressed, const Scene& scene)
{
    static const std::vector<Command> parsed = [] {
        std::vector<Command> commands;
        commands.reserve(usual_bindings.size());
        for (const Binding& binding : usual_bindings) {
            commands.push_back(parse_line({.text = std::string(binding.command)}, Author::person));
        }
        return commands;
    }();
    if (is_bound_anew(pressed, scene.bindings)) {
        return scene.bindings.at(pressed);
    }
    const auto* usual = std::ranges::find_if(usual_bindings, [&](const Binding& binding) {
        return binding.key == pressed && applies(binding.context, scene);
    });
    return usual == usual_bindings.end() ? Command{} : parsed[usual - usual_bindings.begin()];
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

bool wants_running(const Attempt& attempt)
{
    const ExerciseStep& step = attempt.step();
    return attempt.is_puzzle() || step.awaits == Awaits::generation || step.last_tick > 0;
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
    for (const Binding& binding : usual_bindings) {
        // A key that is bound anew leaves a gap, so that the others still match their meanings.
        const std::string name =
            is_bound_anew(binding.key, own) ? "none" : key_name_in_help(binding.key);
        if (!binding.help.empty()) {
            listing = first == (std::ranges::count(first_keys, binding.key) != 0);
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
