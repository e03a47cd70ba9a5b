#pragma once

#include "life/console/context.hpp"
#include "life/console/parsing/arguments.hpp"

#include <span>

namespace life {

/// What a command's argument can be completed from, besides its keywords.
enum class Completes {
    nothing,
    pattern,
    pattern_after_keyword,
    path,
    command,
    option,
    rule,
    lesson,
    puzzle
};

/// A row of the table that feeds the parser, completion, the help and the manual.
struct CommandSpec {
    /// Starts with the command's name.
    std::string_view usage;
    std::string_view summary;
    /// Follows the summary in the command's own help and in the manual.
    std::string_view details;
    /// Reads the arguments. A line's commands are all read before any of them runs.
    Command (*parse)(Arguments&);
    Completes completes = Completes::nothing;
    /// Separated by '|'.
    std::string_view keywords;
    /// Its arguments may hold cells, in any of the forms that tidy_cells knows.
    bool takes_cells = false;
    PanelEffect panel = PanelEffect::closes;
    bool awaits_queries = false;

    std::string_view name() const { return usage.substr(0, usage.find(' ')); }
};

struct CommandGroup {
    std::string_view title;
    std::span<const CommandSpec> commands;
    /// Outside a club, nothing mentions it.
    bool needs_club = false;
};

// Each of these is a file in commands/.
CommandGroup cell_commands();
CommandGroup learning_commands();
CommandGroup contest_commands();
CommandGroup time_commands();
CommandGroup view_commands();
CommandGroup option_commands();
CommandGroup insight_commands();
CommandGroup finding_commands();
CommandGroup selection_commands();
CommandGroup editing_commands();
CommandGroup solving_commands();
CommandGroup sharing_commands();
CommandGroup soup_commands();
CommandGroup file_commands();
CommandGroup tab_commands();
CommandGroup club_commands();

/// Reads both `duel LEVEL` and `duel with PLAYER`, which the help lists in different groups.
Command parse_duel(Arguments& arguments);

std::vector<CommandGroup> command_groups(bool in_club = true);
std::vector<std::string> command_names(bool in_club);

/// Null if there is none of that name.
const CommandSpec* find_command(std::string_view name);

/// Takes a command's name. Throws Error, suggesting a near one, if there is no such command.
const CommandSpec& take_command(Arguments& arguments);

/// Parses the line in `place.text`. Throws Error if any part of it is bad. If the line answers a
/// prompt, `begun` is the command, such as "load", whose arguments it starts with.
Command parse_line(Place place, Author author = Author::script, std::string_view begun = {});

/// Asks for the rest of a line that starts with this command.
Prompt prompt_for(const std::string& begun, std::string question = {});

/// For a command that takes no arguments.
template <auto run>
Command without_arguments(Arguments& /*none*/)
{
    return run;
}

} // namespace life
