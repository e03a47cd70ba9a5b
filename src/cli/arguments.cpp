#include "life/cli/arguments.hpp"

#include "life/cli/grammar.hpp"
#include "life/cli/shell_completions.hpp"
#include "life/core/error.hpp"
#include "life/core/text.hpp"
#include "life/system/guest.hpp"
#include "life/system/machine.hpp"

#include <CLI/CLI.hpp>
#include <fmt/format.h>

namespace life {
namespace {

constexpr const char* usage_footer =
    R"(PATTERN is a file, - for standard input, a library name or an apgcode.
N may be written 1000, 1e9 or 2^40.

Examples:
  life                              play; the first screen says how
  life gosper-glider-gun -c START   watch a pattern from the library
  life run acorn -g 5206 -o end.rle
  life census r-pentomino

'life SUBCOMMAND --help' and 'man life' say more.)";

CLI::Option* add_parameter(CLI::App& app, const Parameter& parameter)
{
    const std::string& names = parameter.names;
    const auto read = [&parameter](const std::string& text) {
        try {
            parameter.read(text);
        } catch (const Error& error) {
            throw CLI::ValidationError(parameter.names.substr(parameter.names.rfind(',') + 1),
                                       error.what());
        }
    };
    const auto read_each = [read](const std::vector<std::string>& texts) {
        std::for_each(texts.begin(), texts.end(), read);
    };
    switch (parameter.takes) {
    case Parameter::Takes::help_request:
        return app.set_help_flag(names, parameter.help);
    case Parameter::Takes::version_request:
        return app.set_version_flag(names, "life " LIFE_VERSION)->description(parameter.help);
    case Parameter::Takes::nothing:
        return app.add_flag_callback(
            names, [read] { read(""); }, parameter.help);
    case Parameter::Takes::values:
        return app.add_option_function<std::vector<std::string>>(names, read_each, parameter.help)
            ->allow_extra_args(!parameter.is_option());
    case Parameter::Takes::value:
        break;
    }
    return app.add_option_function<std::string>(names, read, parameter.help);
}

void add_subcommand(CLI::App& app, const SubcommandSyntax& subcommand, Invocation& call)
{
    CLI::App* owner = &app;
    if (subcommand.form != Invocation::Form::play) {
        owner = app.add_subcommand(subcommand.name, subcommand.help);
        owner->footer("")->callback([&] { call.form = subcommand.form; });
    }
    for (const Parameter& parameter : subcommand.parameters) {
        add_parameter(*owner, parameter)->type_name(parameter.value)->required(parameter.required);
    }
}

void apply_guest_options(const CLI::App& app, Invocation& call)
{
    if (!call.guest) {
        if (!call.player.empty() && app.count("--club") == 0) {
            throw CLI::ValidationError("--player needs --guest or --club");
        }
        return;
    }
    if (call.form != Invocation::Form::play) {
        throw CLI::ValidationError("--guest takes no subcommand");
    }
    if (app.count("--threads") == 0) {
        call.engine.threads = guest_limits::threads;
    }
    if (app.count("--memory") == 0) {
        call.engine.memory_limit = std::min(call.engine.memory_limit, guest_limits::memory);
    }
}

} // namespace

std::variant<Invocation, int> parse_arguments(int count, const char* const* words)
{
    Invocation call{.engine = {.memory_limit = default_memory_limit()}};
    const std::vector<SubcommandSyntax> grammar = command_line_grammar(call);
    CLI::App app(grammar.front().help, "life");
    app.footer(usage_footer)->require_subcommand(0, 1);
    for (const SubcommandSyntax& subcommand : grammar) {
        add_subcommand(app, subcommand, call);
    }
    try {
        app.parse(count, words);
        if (call.form != Invocation::Form::play &&
            (app.count("PATTERN") > 0 || app.count("-c") > 0)) {
            throw CLI::ValidationError("the subcommand must come first, and takes no -c");
        }
        if (call.form != Invocation::Form::play && app.count("--club") > 0) {
            throw CLI::ValidationError("--club takes no subcommand");
        }
        apply_guest_options(app, call);
        if (!call.every.is_zero() && call.output == "-") {
            throw CLI::ValidationError("--every and -o - cannot share standard output");
        }
        if (call.json && call.output == "-") {
            throw CLI::ValidationError("--json and -o - cannot share standard output");
        }
    } catch (const CLI::Success& request) {
        return app.exit(request);
    } catch (const CLI::ParseError& error) {
        fmt::print(stderr, "life: {}\nTry 'life --help'.\n", printable(error.what()));
        return 2;
    }
    if (!call.completions.empty()) {
        const std::string script = completion_script(call.completions, grammar);
        return std::fputs(script.c_str(), stdout) == EOF || std::fflush(stdout) != 0 ? 1 : 0;
    }
    return call;
}

} // namespace life
