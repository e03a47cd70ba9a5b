#include "life/console/config.hpp"

#include "life/console/keys/key_names.hpp"
#include "life/console/keys/keymap.hpp"
#include "life/console/options.hpp"
#include "life/core/text.hpp"
#include "life/system/environment.hpp"
#include "life/system/files.hpp"
#include "life/system/folders.hpp"
#include "life/system/guest.hpp"

#include <fmt/format.h>

namespace life {
namespace {

constexpr std::string_view config_heading =
    "# Defaults for life, one option to a line, as the set command takes them.\nversion 1\n";

std::string config_path() { return config_folder() + "/config"; }

std::vector<std::string> config_lines()
{
    if (config_folder().empty() || kind_of_file(config_path()) == FileKind::missing) {
        return {};
    }
    return script_lines(read_file(config_path(), 1 << 20), config_path());
}

void write_config(const std::string& text)
{
    if (config_folder().empty()) {
        throw Error(fmt::format("there is nowhere to keep defaults: {}",
                                is_guest() ? "a guest has no files here"
                                           : "neither XDG_CONFIG_HOME nor HOME is set"));
    }
    make_private_folder(config_folder());
    write_file(config_path(), text);
}

/// People also write "NAME = VALUE" and "NAME: VALUE".
void blank_out_separator(std::string& line)
{
    const std::size_t end =
        line.find_first_not_of(" \t-abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ");
    const std::string before = lower_case(trimmed(line.substr(0, end)));
    const auto words = split(before, ' ');
    // A binding may be of either sign.
    if (end < line.size() && words.front() != "bind" &&
        (line[end] == '=' || (line[end] == ':' && words.size() == 1))) {
        line[end] = ' ';
    }
}

std::vector<Action> parse_config_line(Place place)
{
    place.text = tidied(place.text);
    blank_out_separator(place.text);
    std::vector<Action> actions;
    for (const Statement& words : split_statements(place)) {
        Arguments arguments(words, place);
        if (arguments.take("version")) {
            arguments.number("a version", 1, 1);
        } else if (arguments.take("bind")) {
            actions.emplace_back([binding = take_binding(arguments)](ViewContext& context) {
                context.bindings[binding.first] = binding.second;
            });
        } else {
            arguments.take("set");
            actions.push_back(take_option(arguments).parse(arguments));
        }
        arguments.expect_end();
    }
    return actions;
}

/// The key that a line of the config binds, if it is a good line that binds one.
std::optional<Key> key_bound_by(const std::string& line)
{
    try {
        const Place place{.text = tidied(line)};
        const std::vector<Statement> statements = split_statements(place);
        if (statements.size() != 1) {
            return std::nullopt;
        }
        Arguments arguments(statements.front(), place);
        return arguments.take("bind") ? std::optional(take_key(arguments)) : std::nullopt;
    } catch (const Error&) {
        return std::nullopt;
    }
}

std::string binding_line(Key pressed, const Command& command)
{
    return command.empty()
               ? ""
               : fmt::format("bind {} {}\n", as_word(key_name(pressed)), as_word(command.text));
}

} // namespace

void apply_config(ChangeContext& context)
{
    const auto try_line = [&](std::size_t number, const std::function<void()>& work) {
        try {
            work();
        } catch (const Error& error) {
            const bool placed = !error.place().source.empty();
            context.warn(
                "skipped " +
                (placed ? error : Error(error.what(), {config_path(), number})).describe());
        }
    };
    std::vector<std::string> lines;
    try_line(0, [&] { lines = config_lines(); });
    // "min 4" is only wrong until "max 5" has been read, so a refused change gets a second try.
    std::vector<std::pair<std::size_t, ChangeAction>> refused;
    const auto apply = [&](std::size_t number, const Action& action) {
        if (const auto* view = std::get_if<ViewAction>(&action)) {
            return context.steer(*view);
        }
        try {
            std::get<ChangeAction>(action)(context);
        } catch (const Error&) {
            refused.emplace_back(number, std::get<ChangeAction>(action));
        }
    };
    for (std::size_t i = 0; i < lines.size(); ++i) {
        try_line(i + 1, [&] {
            for (const Action& action : parse_config_line({config_path(), i + 1, 0, lines[i]})) {
                apply(i + 1, action);
            }
        });
    }
    for (const auto& line : refused) {
        try_line(line.first, [&] { line.second(context); });
    }
}

std::string save_config(const Scene& scene)
{
    std::string text(config_heading);
    for (const Option& option : options()) {
        if (option.scope != Scope::part_of_rule) {
            text += fmt::format("{} {}\n", option.name, option.value(scene));
        }
    }
    // Another game may have bound a key meanwhile, or this one may not have read the config.
    for (const std::string& line : config_lines()) {
        const auto bound = key_bound_by(line);
        text += bound && !scene.bindings.contains(*bound) ? line + '\n' : "";
    }
    for (const auto& [pressed, command] : scene.bindings) {
        text += binding_line(pressed, command);
    }
    write_config(text);
    return config_path();
}

void save_binding(Key pressed, const Command& command)
{
    const std::vector<std::string> lines = config_lines();
    std::string text(lines.empty() ? config_heading : "");
    for (const std::string& line : lines) {
        text += key_bound_by(line) == pressed ? "" : line + '\n';
    }
    write_config(text + binding_line(pressed, command));
}

} // namespace life
