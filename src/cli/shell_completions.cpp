#include "life/cli/shell_completions.hpp"

#include "life/core/text.hpp"

#include <algorithm>
#include <array>
#include <fmt/format.h>
#include <map>

namespace life {
namespace {

using Words = std::vector<std::string>;

/// With a backslash before each of the special characters.
std::string backslashed(std::string_view text, std::string_view special)
{
    std::string result;
    for (const char character : text) {
        if (special.find(character) != std::string_view::npos) {
            result += '\\';
        }
        result += character;
    }
    return result;
}

std::string bourne_quoted(std::string_view text) { return '"' + backslashed(text, "\"\\$`") + '"'; }

std::string fish_quoted(std::string_view text) { return '\'' + backslashed(text, "'\\") + '\''; }

std::string word_list(const Suggestions& suggestions)
{
    return suggestions.words ? joined(suggestions.words(), " ") : "";
}

/// One branch of the `case` in _life_look_up, a function of the bash script in data/completions.
std::string bash_branch(const Words& keys, const Suggestions& suggestions, bool repeats = false)
{
    const std::string files = suggestions.extensions.empty()
                                  ? "."
                                  : fmt::format("\\.({})$", joined(suggestions.extensions, "|"));
    return fmt::format("    '{}') words={} files={} repeats={} ;;\n", joined(keys, "' | '"),
                       bourne_quoted(word_list(suggestions)),
                       suggestions.files ? bourne_quoted(files) : "", repeats ? "yes" : "");
}

std::string bash_grammar(std::span<const SubcommandSyntax> grammar)
{
    std::string text;
    for (const SubcommandSyntax& subcommand : grammar) {
        Words options;
        for (const Parameter& parameter : subcommand.parameters) {
            Words keys;
            for (const std::string_view name : split(parameter.names, ',')) {
                keys.push_back(fmt::format("{} {}", subcommand.name,
                                           parameter.is_option() ? name : "operand"));
                if (parameter.is_option()) {
                    options.emplace_back(name);
                }
            }
            if (parameter.has_value()) {
                text += bash_branch(keys, parameter.suggestions,
                                    parameter.takes == Parameter::Takes::values);
            }
        }
        text += bash_branch({subcommand.name + " options"}, {[&] { return options; }});
    }
    Words names = strings_of(grammar.subspan(1), &SubcommandSyntax::name);
    return text + bash_branch({"subcommands"}, {[&] { return names; }});
}

/// The parameter in the form that zsh's _arguments takes: one line for each of its names.
std::string zsh_specs(const Parameter& parameter)
{
    const Suggestions& suggestions = parameter.suggestions;
    const std::string glob =
        suggestions.extensions.empty()
            ? "*"
            : fmt::format("*.(#i)({})(-.)", joined(suggestions.extensions, "|"));
    const std::string value = fmt::format(":{}: _life_{} '{}' {}",
                                          parameter.is_option() ? parameter.value : parameter.names,
                                          parameter.is_option() ? "value" : "operand",
                                          suggestions.files ? glob : "", word_list(suggestions));
    std::string text;
    for (const std::string_view name : split(parameter.names, ',')) {
        std::string spec = parameter.takes == Parameter::Takes::values ? "*" : "";
        if (parameter.is_option()) {
            const char* joint = name.starts_with("--") ? "=" : "+";
            spec += fmt::format("{}{}[{}]", name, parameter.has_value() ? joint : "",
                                backslashed(parameter.help, "[]\\"));
        }
        text +=
            fmt::format("        {}\n", bourne_quoted(parameter.has_value() ? spec + value : spec));
    }
    return text;
}

std::string zsh_grammar(std::span<const SubcommandSyntax> grammar)
{
    std::string text = "    subcommands) specs=(\n";
    for (const SubcommandSyntax& subcommand : grammar.subspan(1)) {
        text += fmt::format("        {}\n", bourne_quoted(subcommand.name + ':' + subcommand.help));
    }
    for (const SubcommandSyntax& subcommand : grammar) {
        text += fmt::format("    ) ;;\n    {}) specs=(\n", subcommand.name);
        for (const Parameter& parameter : subcommand.parameters) {
            text += zsh_specs(parameter);
        }
    }
    return text + "    ) ;;\n";
}

std::string fish_options(const Parameter& parameter)
{
    std::string text;
    if (parameter.is_option()) {
        for (const std::string_view name : split(parameter.names, ',')) {
            text += name.starts_with("--") ? fmt::format(" -l {}", name.substr(2))
                                           : fmt::format(" -s {}", name.substr(1));
        }
        text += parameter.has_value() ? " -r" : "";
    }
    if (parameter.suggestions.files) {
        text += " -F";
    }
    if (parameter.suggestions.words) {
        text += " -a " + fish_quoted(word_list(parameter.suggestions));
    }
    return text + " -d " + fish_quoted(parameter.help);
}

std::string fish_grammar(std::span<const SubcommandSyntax> grammar)
{
    std::string text;
    for (const SubcommandSyntax& subcommand : grammar) {
        if (subcommand.form != Invocation::Form::play) {
            text += fmt::format("__life_subcommand {} {}\n", subcommand.name,
                                fish_quoted(subcommand.help));
        }
        for (const Parameter& parameter : subcommand.parameters) {
            const bool no_files = parameter.is_option() && !parameter.suggestions.files;
            text += fmt::format("complete -c life -n '__life_is {}'{}{}\n", subcommand.name,
                                no_files ? " -f" : "", fish_options(parameter));
        }
    }
    return text;
}

struct Shell {
    std::string_view name;
    std::string (*grammar)(std::span<const SubcommandSyntax>);
};

constexpr std::array shells{Shell{"bash", bash_grammar}, Shell{"zsh", zsh_grammar},
                            Shell{"fish", fish_grammar}};

} // namespace

std::vector<std::string> shell_names() { return strings_of(shells, &Shell::name); }

std::string completion_script(std::string_view shell, std::span<const SubcommandSyntax> grammar)
{
    const std::map<std::string_view, std::string_view> scripts{
#include "data/completions.inc"
    };
    constexpr std::string_view mark = "@GRAMMAR@\n";
    std::string script(scripts.at(shell));
    const auto writer = std::ranges::find(shells, shell, &Shell::name);
    return script.replace(script.find(mark), mark.size(), writer->grammar(grammar));
}

} // namespace life
