#include "life/console/command_table.hpp"

#include "life/console/options.hpp"
#include "life/console/parsing/loose_cells.hpp"
#include "life/console/parsing/phrases.hpp"
#include "life/core/text.hpp"
#include "life/format/library/builtin.hpp"
#include "life/rule/names.hpp"

#include <algorithm>
#include <fmt/format.h>
#include <unordered_map>

namespace life {
namespace {

std::optional<std::string> suggestion_for(const std::string& word, bool from_person)
{
    if (built_in_rule_names().find(word)) {
        return "rule " + word;
    }
    if (find_builtin(word) != nullptr) {
        return "place " + word;
    }
    std::vector<std::string> known = command_names(false);
    std::ranges::copy(phrase_words(), std::back_inserter(known));
    for (const Option& option : options()) {
        known.emplace_back(option.name);
    }
    for (const LibraryEntry& entry :
         from_person ? builtin_patterns() : std::vector<LibraryEntry>{}) {
        known.push_back(entry.key);
    }
    const auto near = near_words(word, known);
    return near.empty() ? std::nullopt : std::optional(near.front());
}

Place with_tidy_cells(Place place)
{
    for (const Statement& words : split_statements(place)) {
        if (Arguments(words, place).next_is_number()) {
            tidy_cells(place.text, words);
        } else if (const CommandSpec* command = find_command(words.front().text);
                   command != nullptr && command->takes_cells) {
            tidy_cells(place.text, std::span(words).subspan(1));
        }
    }
    return place;
}

bool names_pattern(const Statement& words, Author author)
{
    constexpr std::size_t longest_name = 5;
    if (author != Author::person || words.size() > longest_name) {
        return false;
    }
    std::string name;
    for (const Word& word : words) {
        name += word.text;
    }
    return name.find(',') == std::string::npos && find_builtin(name) != nullptr;
}

/// Turns the obvious words for something into the command for it.
void say_as_command(Statement& words, Author author)
{
    replace_phrase(words, find_command(words.front().text) != nullptr);
    const std::string first = lower_case(words.front().text);
    if (find_command(first) != nullptr) {
        return;
    }
    if (names_pattern(words, author)) {
        prefix_statement(words, "place");
    } else if (std::ranges::count(options(), first, &Option::name) != 0) {
        prefix_statement(words, "set");
    } else if (author == Author::person && first.starts_with('b') &&
               first.find("/s") != std::string::npos) {
        prefix_statement(words, "rule");
    } else if (theme_called(first) != nullptr) {
        prefix_statement(words, "set theme");
    }
}

} // namespace

std::vector<CommandGroup> command_groups(bool in_club)
{
    std::vector groups{
        cell_commands(),    time_commands(),    learning_commands(), contest_commands(),
        view_commands(),    option_commands(),  insight_commands(),  selection_commands(),
        editing_commands(), finding_commands(), solving_commands(),  sharing_commands(),
        soup_commands(),    tab_commands(),     club_commands(),     file_commands()};
    std::erase_if(groups, [&](const CommandGroup& group) { return group.needs_club && !in_club; });
    return groups;
}

std::vector<std::string> command_names(bool in_club)
{
    std::vector<std::string> names;
    for (const CommandGroup& group : command_groups(in_club)) {
        for (const CommandSpec& command : group.commands) {
            names.emplace_back(command.name());
        }
    }
    // The first command is a bare cell, which has no name.
    names.erase(names.begin());
    return names;
}

const CommandSpec* find_command(std::string_view name)
{
    static const auto by_name = [] {
        std::unordered_map<std::string, const CommandSpec*> table;
        for (const CommandGroup& group : command_groups()) {
            for (const CommandSpec& command : group.commands) {
                table.emplace(lower_case(command.name()), &command);
            }
        }
        return table;
    }();
    const auto found = by_name.find(lower_case(name));
    return found == by_name.end() ? nullptr : found->second;
}

const CommandSpec& take_command(Arguments& arguments)
{
    const std::string name = arguments.word("a command");
    if (const CommandSpec* command = find_command(name)) {
        return *command;
    }
    if (is_web_address(name)) {
        arguments.fail(web_address_error(name).what());
    }
    const auto meant = suggestion_for(name, arguments.from_person());
    arguments.fail(
        meant ? fmt::format("unknown command '{}': did you mean {}?", name, *meant)
              : fmt::format("unknown command '{}': expected a cell such as 1,0,0, START or help",
                            name));
}

Command parse_line(Place place, Author author, std::string_view begun)
{
    if (place.text.size() > LineSplitter::longest_line) {
        throw Error("the line is longer than " + size_text(LineSplitter::longest_line),
                    {place.source, place.line});
    }
    place.text = tidied(place.text);
    Command command;
    for (Statement& words : split_statements(with_tidy_cells(place))) {
        if (command.empty() && !begun.empty()) {
            prefix_statement(words, begun);
        }
        const bool cells = Arguments(words, place).next_is_number();
        if (!cells) {
            say_as_command(words, author);
        }
        Arguments arguments(words, place, author);
        const std::span<const CommandSpec> for_cells = cell_commands().commands;
        const CommandSpec& spec = cells ? for_cells.front() : take_command(arguments);
        command.panel = command.empty() ? spec.panel : PanelEffect::closes;
        command.awaits_queries = command.awaits_queries || spec.awaits_queries;
        std::ranges::move(spec.parse(arguments).actions, std::back_inserter(command.actions));
        arguments.expect_end();
    }
    command.text = trimmed(place.text);
    return command;
}

Prompt prompt_for(const std::string& begun, std::string question)
{
    return {begun + ' ', std::move(question),
            [begun](const Place& answer) { return parse_line(answer, Author::script, begun); }};
}

} // namespace life
