#include "life/cli/grammar.hpp"

#include "life/cli/shell_completions.hpp"
#include "life/core/error.hpp"
#include "life/core/text.hpp"
#include "life/format/library/library.hpp"
#include "life/format/library/soups.hpp"
#include "life/render/movie.hpp"
#include "life/rule/names.hpp"
#include "life/system/guest.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace life {
namespace {

using Form = Invocation::Form;
using Parameters = std::vector<Parameter>;

Count read_count(const std::string& text)
{
    const auto count = Count::parse(text);
    if (!count) {
        throw Error(count_limit_fault(text).value_or(
            fmt::format("expected a whole number such as 1000, 1e9 or 2^40, found '{}'", text)));
    }
    return *count;
}

template <class Number>
Number read_positive(const std::string& text, Number most)
{
    const Count count = Count::parse(text).value_or(0);
    if (count < 1 || count > most) {
        throw Error(fmt::format("expected a number from 1 to {}, found '{}'", most, text));
    }
    return static_cast<Number>(count.saturated());
}

// These make a Parameter::read that stores the value in `target`.

template <class Target>
auto text_into(Target& target)
{
    return [&target](const std::string& text) { target = text; };
}

auto texts_into(std::vector<std::string>& target)
{
    return [&target](const std::string& text) { target.push_back(text); };
}

template <class Target, class Number>
auto positive_into(Target& target, Number most)
{
    return [&target, most](const std::string& text) { target = Target(read_positive(text, most)); };
}

Parameter offering(Suggestions suggestions, Parameter parameter)
{
    parameter.suggestions = std::move(suggestions);
    return parameter;
}

/// An option whose value is one of `words`, in upper or lower case. `choose` gets its index.
Parameter choice(const std::string& names, const std::string& value, const std::string& help,
                 const std::vector<std::string>& words,
                 const std::function<void(std::size_t)>& choose)
{
    const auto read = [=](const std::string& text) {
        const auto found = std::find(words.begin(), words.end(), lower_case(text));
        if (found == words.end()) {
            throw Error(fmt::format("expected {}, found '{}'", alternatives_text(words), text));
        }
        choose(found - words.begin());
    };
    return {names, value, help, read, {[words] { return words; }}};
}

Parameter flag(const std::string& names, const std::string& help, bool& given)
{
    const auto read = [&given](const std::string&) { given = true; };
    return {names, "", help, read, {}, Parameter::Takes::nothing};
}

Parameter required(Parameter parameter)
{
    parameter.required = true;
    return parameter;
}

Parameter repeatable(Parameter parameter)
{
    parameter.takes = Parameter::Takes::values;
    return parameter;
}

/// The names of rules in a form that needs no quotes: "Brian's Brain" becomes "brians-brain".
std::vector<std::string> rule_words()
{
    std::vector<std::string> words;
    for (const std::string_view name : all_rule_names()) {
        std::string& word = words.emplace_back(lower_case(name));
        std::erase(word, '\'');
        std::replace(word.begin(), word.end(), ' ', '-');
    }
    return words;
}

std::vector<std::string> library_words()
{
    return strings_of(builtin_patterns(), &LibraryEntry::key);
}

/// Adds the options that every subcommand that runs a rule has.
Parameters with_engine_options(Invocation& call, Parameters parameters)
{
    const Parameters shared{
        offering({rule_words}, {"--rule", "R", "Use this rule, such as B36/S23 or HighLife",
                                text_into(call.rule)}),
        offering({engine_names},
                 {"--engine", joined(engine_names(), "|"), "Default: auto, which picks the faster",
                  [&](const std::string& text) { call.engine.name = parse_engine_name(text); }}),
        {"--threads", "N", "Default: one for each core", positive_into(call.engine.threads, 1024U)},
        {"--memory", "SIZE", "Such as 512M. Default: half of the machine's",
         [&](const std::string& text) {
             call.engine.memory_limit = parse_size(text).value_or(0);
             if (call.engine.memory_limit < 1 << 20) {
                 throw Error(
                     fmt::format("expected a size of 1M or more, such as 512M, found '{}'", text));
             }
         }}};
    parameters.insert(parameters.end(), shared.begin(), shared.end());
    return parameters;
}

Parameter pattern_operand(Invocation& call)
{
    return offering(
        {.words = library_words, .files = true},
        {"PATTERN", "", "The pattern or saved game to open", text_into(call.opening.pattern)});
}

Parameter generations_option(Invocation& call)
{
    return {"-g,--generations", "N", "Advance this many generations",
            [&](const std::string& text) { call.generations = read_count(text); }};
}

Parameter output_option(Invocation& call, const std::string& help)
{
    return {"-o,--output", "FILE", help, text_into(call.output), {.files = true}};
}

Parameter club_folder(Invocation& call, const std::string& names, const std::string& value,
                      const std::string& help)
{
    const auto read = [&](const std::string& text) {
        call.club_folder = text.empty() ? throw Error("expected a folder") : text;
    };
    return {names, value, help, read, {.files = true}};
}

Parameters play_parameters(Invocation& call)
{
    return with_engine_options(
        call,
        {{.names = "--version",
          .help = "Print the version and exit",
          .takes = Parameter::Takes::version_request},
         repeatable({"-c,--command", "COMMAND", "Run a console command first; may be repeated",
                     texts_into(call.opening.commands)}),
         flag("--plain", "Use the line console, not the full screen", call.plain),
         flag("--json", "Use the line console, and reply in JSON", call.json),
         {"--coprocess",
          "",
          "As --json, with one line out for each line in",
          [&](const std::string&) { call.json = call.coprocess = true; },
          {},
          Parameter::Takes::nothing},
         flag("--guest", "Let a stranger play, without this machine's files", call.guest),
         club_folder(call, "--club", "DIR", "Play with the others who use this folder"),
         {"--player", "NAME", "The name in the club, and of a guest's own folder",
          [&](const std::string& text) {
              check_player_name(text);
              call.player = text;
          }},
         choice("--completions", "SHELL", "Print the completion script for a shell", shell_names(),
                [&](std::size_t index) { call.completions = shell_names()[index]; }),
         pattern_operand(call)});
}

Parameters run_parameters(Invocation& call)
{
    return with_engine_options(call,
                               {required(generations_option(call)),
                                {"--every", "K", "Print the population every K generations, as CSV",
                                 [&](const std::string& text) {
                                     call.every = read_count(text);
                                     if (call.every.is_zero()) {
                                         throw Error("expected 1 or more");
                                     }
                                 }},
                                output_option(call, "Save the result, by extension; - prints RLE"),
                                required(pattern_operand(call))});
}

Parameters identify_parameters(Invocation& call)
{
    Parameter patterns = required(repeatable(pattern_operand(call)));
    patterns.help = "The patterns or saved games to open";
    patterns.read = texts_into(call.files);
    return with_engine_options(
        call, {{"--limit", "GENERATIONS", "Look this far ahead. Default: by the pattern's size",
                positive_into(call.limit, std::uint64_t{1} << 62)},
               patterns});
}

Parameters render_parameters(Invocation& call)
{
    return with_engine_options(
        call, {required(offering({.files = true, .extensions = {"png", "gif"}},
                                 {"-o,--output", "FILE.png|FILE.gif", "The picture to write",
                                  text_into(call.output)})),
               generations_option(call),
               {"--frames", "N", "Default: a seamless loop, if there is one",
                positive_into(call.movie.frames, UINT32_MAX)},
               {"--cell", "PIXELS", "The side of a cell. Default: up to 20",
                positive_into(call.movie.cell_pixels, 200U)},
               {"--step", "N", "The generations for each frame. Default: 1",
                positive_into(call.movie.step, max_movie_step)},
               {"--delay", "MS", "The milliseconds for each frame",
                positive_into(call.movie.delay, 600'000U)},
               choice("--theme", "NAME", "The colours, as in 'set theme'", theme_names(),
                      [&](std::size_t index) { call.movie.theme = &themes()[index]; }),
               required(pattern_operand(call))});
}

Parameters search_parameters(Invocation& call)
{
    const auto read_shard = [&](const std::string& text) {
        const auto parts = split(text, '/');
        if (parts.size() != 2) {
            throw Error(fmt::format("expected K/N, such as 2/8, found '{}'", text));
        }
        call.search.shards = read_positive(std::string(parts[1]), UINT32_MAX);
        call.search.shard = read_positive(std::string(parts[0]), call.search.shards);
    };
    return with_engine_options(
        call,
        {required({"--soups", "N", "How many, over all shards",
                   positive_into(call.search.soups, std::uint64_t{1} << 53)}),
         {"--seed", "S", "Any text; the same seed gives the same soups",
          text_into(call.search.seed)},
         offering({symmetry_names},
                  {"--symmetry", "SYMMETRY", "Use Catagolue's soups: C1, D8_1 and so on",
                   [&](const std::string& text) { call.search.symmetry = parse_symmetry(text); }}),
         {"--shard", "K/N", "Run only part K of N", read_shard},
         output_option(call, "Keep the result here as it goes, and go on from it")});
}

Parameters merge_parameters(Invocation& call)
{
    const Parameter file{"FILE", "", "Written by 'life search --json'", texts_into(call.files)};
    return {required(repeatable(offering({.files = true}, file)))};
}

Parameters library_parameters(Invocation& call)
{
    return {offering({library_words}, {"WORD", "", "Also searches LIFE_PATH and Golly's collection",
                                       text_into(call.query)}),
            flag("--names", "Print only the names", call.names_only)};
}

} // namespace

std::vector<SubcommandSyntax> command_line_grammar(Invocation& call)
{
    const Parameters of_a_pattern = with_engine_options(call, {required(pattern_operand(call))});
    std::vector<SubcommandSyntax> grammar{
        {Form::play, "play", "Conway's Game of Life for the terminal.", play_parameters(call)},
        {Form::run, "run", "Advance a pattern without a screen", run_parameters(call)},
        {Form::identify, "identify", "Say what a pattern is", identify_parameters(call)},
        {Form::census, "census", "Count the objects that a pattern settles into", of_a_pattern},
        {Form::render, "render", "Draw a pattern as a PNG or an animated GIF",
         render_parameters(call)},
        {Form::search, "search", "Tally the objects of random soups", search_parameters(call)},
        {Form::merge, "merge", "Add up the JSON results of searches", merge_parameters(call)},
        {Form::library, "library", "List the built-in patterns", library_parameters(call)},
        {Form::club,
         "club",
         "List each player's results in a club",
         {required(club_folder(call, "DIR", "", "The club's folder"))}}};
    for (SubcommandSyntax& subcommand : grammar) {
        Parameters& parameters = subcommand.parameters;
        if (subcommand.form != Form::play) {
            parameters.insert(parameters.begin(), flag("--json", "Reply in JSON", call.json));
        }
        parameters.insert(parameters.begin(), {.names = "-h,--help",
                                               .help = "Print this help message and exit",
                                               .takes = Parameter::Takes::help_request});
    }
    return grammar;
}

} // namespace life
