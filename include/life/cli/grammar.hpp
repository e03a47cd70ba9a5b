#pragma once

#include "life/cli/arguments.hpp"

#include <functional>
#include <string>
#include <vector>

namespace life {

/// What a shell offers for a value.
struct Suggestions {
    /// A function, so that an ordinary start does not read the library.
    std::function<std::vector<std::string>()> words;
    bool files = false;
    /// The extensions of the files to offer, without their dots. Empty for files of any kind.
    std::vector<std::string> extensions;
};

/// An option or an operand.
struct Parameter {
    enum class Takes { value, values, nothing, help_request, version_request };

    /// "-o,--output" for an option, or "PATTERN" for an operand.
    std::string names;
    /// What the help calls an option's value.
    std::string value;
    std::string help;
    /// Called for each value, or with "" if it takes none. Throws Error for a bad one.
    std::function<void(const std::string&)> read;
    Suggestions suggestions;
    Takes takes = Takes::value;
    bool required = false;

    bool is_option() const { return names.starts_with('-'); }
    bool has_value() const { return takes == Takes::value || takes == Takes::values; }
};

struct SubcommandSyntax {
    Invocation::Form form;
    std::string name;
    std::string help;
    std::vector<Parameter> parameters;
};

/// The one table behind parsing, --help and the shell completions. Its parameters write to `call`.
/// The first entry, "play", is the command line without a subcommand.
std::vector<SubcommandSyntax> command_line_grammar(Invocation& call);

} // namespace life
