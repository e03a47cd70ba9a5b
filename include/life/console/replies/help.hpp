#pragma once

#include "life/console/options.hpp"

namespace life {

/// Reads the arguments of `help`.
Command parse_help(Arguments& arguments);

/// The rules first, then the keys, and then every command.
Page help_page(const ViewContext& context);
Page command_help_page(const CommandSpec& command, const DisplayStyle& look);
Page option_help_page(const Option& option, const DisplayStyle& look);

/// What `help` explains besides commands.
std::vector<std::string> help_topics();
/// `topic` must be one of help_topics().
Page topic_page(std::string_view topic, const DisplayStyle& look);

/// What mutants and spores are, and how they look.
Page mutation_introduction(const Mutation& mutation, const DisplayStyle& look);

} // namespace life
