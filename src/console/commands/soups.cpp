#include "life/analysis/search/search.hpp"
#include "life/console/command_table.hpp"
#include "life/console/loading.hpp"
#include "life/console/ready_commands.hpp"
#include "life/core/text.hpp"
#include "life/system/environment.hpp"
#include "life/system/files.hpp"

#include <fmt/format.h>
#include <random>

namespace life {
namespace {

void deal_soup(ChangeContext& context, const std::string& name, const std::optional<Rule>& rule)
{
    const Rule before = context.world().rule;
    PatternFile soup = open_soup(name, rule.value_or(before));
    // A soup that comes with its rule is to do what it did in a search.
    soup.world.mutation = rule ? Mutation{} : context.world().mutation;
    start_afresh(context, {"soup", soup.world, soup.notes, change::Replace::Worth::saved});
    context.note(fmt::format("Dealt {}: {}{}.", name.substr(0, 200),
                             counted(soup.world.population(), "cell"),
                             soup.world.rule == before ? "" : ", under " + soup.world.rule.name()));
}

Command parse_soup(Arguments& arguments)
{
    const std::string first = arguments.empty() ? "C1" : arguments.word("a symmetry or an id");
    const auto symmetry =
        lower_case(first) == plain_soups ? std::string(plain_soups) : find_symmetry(first);
    if (!symmetry && !arguments.empty()) {
        arguments.fail(fmt::format("unknown symmetry '{}': expected {}", first,
                                   alternatives_text(symmetry_names())));
    }
    std::string name;
    if (!symmetry) {
        name = is_soup_name(first) ? first : "soup:C1/" + first;
    } else if (!arguments.empty()) {
        name = fmt::format("soup:{}/{}", *symmetry, arguments.word("an id"));
    } else {
        name =
            soup_name({"life", std::random_device()()}, symmetry == plain_soups ? "" : *symmetry);
    }
    const std::string rule = arguments.empty() ? "" : arguments.rest("a rule");
    return [name, rule](ChangeContext& context) {
        deal_soup(context, name, rule.empty() ? std::nullopt : std::optional(parse_rule(rule)));
    };
}

Command parse_finds(Arguments& arguments)
{
    return [path = expand_home(arguments.path("the file of a search"))](QueryContext& context) {
        const std::string text = read_file(path, context.engine().memory_limit, context.budget());
        context.present(Finds{std::make_shared<const SearchResult>(
            with_speeds(search_from_json(text, path), context.budget()))});
    };
}

constexpr auto soup_table = std::to_array<CommandSpec>({
    {.usage = "soup [SYMMETRY] [ID] [RULE]",
     .summary = "Deal one of Catagolue's random soups",
     .details = "The symmetry is C1 unless you name another, such as C4_1, D2_x or D8_1. An id is "
                "any word, and gives the same soup as on Catagolue. Without one it deals a new "
                "soup.",
     .parse = parse_soup,
     .keywords = "C1|C2_1|C2_2|C2_4|C4_1|C4_4|D2_+1|D2_+2|D2_x|D4_+1|D4_+2|D4_+4|D4_x1|D4_x4|D8_1|"
                 "D8_4|8x32|4x64|2x128|1x256"},
    {.usage = "finds FILE",
     .summary = "Browse what a soup search found",
     .details = "FILE is written by life search -o. Enter plays the soup that made a find, and Tab "
                "deals it without starting.",
     .parse = parse_finds,
     .completes = Completes::path},
});

} // namespace

Command soup_command(const std::string& name, const std::optional<Rule>& rule)
{
    return {[=](ChangeContext& context) { deal_soup(context, name, rule); }};
}

CommandGroup soup_commands() { return {"Soups", soup_table}; }

} // namespace life
