#include "life/analysis/search/rule_trial.hpp"
#include "life/console/options.hpp"
#include "life/core/text.hpp"
#include "life/format/rules/rule_finder.hpp"
#include "life/rule/life_like/thresholds.hpp"
#include "life/rule/parser.hpp"
#include "life/rule/table/marked_rule.hpp"
#include "life/rule/table/rule_file.hpp"
#include "life/world/markings.hpp"

#include <fmt/format.h>

#include <bit>

namespace life {
namespace {

std::string count_digits(unsigned counts)
{
    std::string digits;
    for (; counts != 0; counts &= counts - 1) {
        digits += static_cast<char>('0' + std::countr_zero(counts));
    }
    return digits.empty() ? "none" : digits;
}

std::uint16_t take_count_digits(Arguments& arguments)
{
    constexpr std::string_view what = "neighbour counts from 0 to 8, such as 23";
    if (arguments.take("none")) {
        return 0;
    }
    const std::string digits = arguments.word(what);
    unsigned counts = 0;
    for (std::size_t i = 0; i < digits.size(); ++i) {
        if (digits[i] < '0' || digits[i] > '8') {
            arguments.fail(fmt::format("expected {}, found '{}'", what, digits), i);
        }
        counts |= 1U << (digits[i] - '0');
    }
    return static_cast<std::uint16_t>(counts);
}

ChangeAction rule_change(const std::function<void(Rule&, Mutation&)>& alter, Ages ages = Ages::keep)
{
    return [alter, ages](ChangeContext& context) {
        Rule rule = context.world().rule;
        Mutation mutation = context.world().mutation;
        alter(rule, mutation);
        // Spelling the rule and reading it back applies the checks that a typed grid gets.
        context.apply(change::SetRules{parse_known_rule(rule.name(), rule), mutation, ages});
    };
}

/// `plain` with the markings that `rule` has.
Rule marked_like(const Rule& rule, const Rule& plain)
{
    const auto* marked = rule.as<MarkedRule>();
    return marked != nullptr ? marked_rule(plain, marked->markings()) : plain;
}

void deal_rule(ChangeContext& context, bool keeps)
{
    const Rect area = context.selection_or_all();
    const World kept = without_markings(context.world().cropped(area));
    if (keeps && kept.is_extinct()) {
        throw Error("there are no cells to keep working");
    }
    const std::uint64_t seed = stable_hash(fresh_seed());
    const Rule dealt = keeps ? random_rule_keeping(kept, seed, context.budget())
                             : random_rule(kept.rule, seed, context.budget());
    rule_change([&](Rule& rule, Mutation&) { rule = marked_like(rule, dealt.on(rule.grid)); })(
        context);
}

Action parse_rule_option(Arguments& arguments)
{
    if (arguments.take("random")) {
        return [keeps = !arguments.empty() && arguments.choice({"keep"}) == 0](
                   ChangeContext& context) { deal_rule(context, keeps); };
    }
    const std::string text = arguments.rest("a rule, such as B36/S23 or HighLife");
    const std::string word = lower_case(text);
    if (word == "plain") {
        return rule_change([](Rule& rule, Mutation&) { rule = plain_rule(rule); });
    }
    if (word == "history" || word == "super") {
        const Markings markings = word == "history" ? Markings::history : Markings::super;
        return rule_change(
            [markings](Rule& rule, Mutation&) { rule = marked_rule(rule, markings); });
    }
    const std::size_t colon = text.find(':');
    const std::string name = text.substr(0, colon);
    std::optional<Rule> typed;
    try {
        // Compiling a rule file may take a second, so it waits for the work that Esc can cancel.
        if (!is_typed_rule_file(name)) {
            typed = parse_rule(text, typed_rules());
        }
    } catch (const Error& error) {
        // A name that is unknown here may be the present rule's, which came with its pattern.
        const std::size_t offset = std::max<std::size_t>(error.place().column, 1) - 1;
        if (colon == std::string::npos || offset != 0 || !is_rule_file_name(name)) {
            arguments.fail(error.what(), offset);
        }
    }
    return rule_change([=](Rule& rule, Mutation&) {
        if (colon != std::string::npos && name == rule.cells().name()) {
            rule = parse_known_rule(text, rule);
            return;
        }
        const Rule chosen = typed ? *typed : parse_rule(text, typed_rules());
        rule = colon == std::string::npos ? chosen.on(rule.grid) : chosen;
    });
}

template <void (*set)(Rule&, int)>
Action parse_threshold(Arguments& arguments)
{
    const auto count = static_cast<int>(arguments.number("a number of neighbours", 0, 8));
    return rule_change([count](Rule& rule, Mutation&) {
        Rule plain = plain_rule(rule);
        set(plain, count);
        rule = marked_like(rule, plain);
    });
}

/// Makes the board a torus. An infinite one gets a size that fills a screen and holds every cell.
void wrap_board(ChangeContext& context)
{
    const World& world = context.world();
    Point size{world.rule.grid.width, world.rule.grid.height};
    if (size.x == 0 || size.y == 0) {
        constexpr Coord margin = 2;
        constexpr Coord farthest = Coord{1} << 40;
        const Rect cells = world.bounds().value_or(Rect{});
        const auto side = [&](Coord low, Coord high, Coord least) {
            return std::max(
                2 * (std::max(-std::max(low, -farthest), std::min(high, farthest) + 1) + margin),
                least);
        };
        size = {side(cells.left, cells.right, 30), side(cells.top, cells.bottom, 16)};
    }
    rule_change([&](Rule& rule, Mutation&) {
        rule.grid = {Topology::torus, size.x, size.y};
    })(context);
}

Action parse_board(Arguments& arguments)
{
    if (arguments.take("torus") || arguments.take("wrap")) {
        return wrap_board;
    }
    const Point size = arguments.take("infinite") ? Point{} : arguments.size();
    if (size != Point{} && std::min(size.x, size.y) < 3) {
        arguments.fail("expected infinite, or a size of 3x3 or more");
    }
    const bool wraps = size != Point{} && (arguments.take("torus") || arguments.take("wrap"));
    return rule_change([grid = Grid{wraps ? Topology::torus : Topology::plane, size.x, size.y}](
                           Rule& rule, Mutation&) { rule.grid = grid; });
}

Action parse_mutation(Arguments& arguments)
{
    constexpr Coord usual_age = 10;
    Coord age = 0;
    if (!arguments.take("off")) {
        age = arguments.take("on") ? usual_age
                                   : arguments.number("an age", 0, Mutation::max_threshold);
    }
    return rule_change(
        [age](Rule&, Mutation& mutation) { mutation.threshold = static_cast<unsigned>(age); },
        Ages::restart);
}

Action parse_mutant_survive(Arguments& arguments)
{
    std::optional<std::uint16_t> counts;
    if (!arguments.take("rule")) {
        counts = take_count_digits(arguments);
    }
    return rule_change([counts](Rule&, Mutation& mutation) { mutation.survival = counts; });
}

Action parse_mutant_death(Arguments& arguments)
{
    return rule_change([spores = arguments.choice({"spore", "plain"}) ==
                                 0](Rule&, Mutation& mutation) { mutation.spores = spores; });
}

template <std::optional<int> (*get)(const Rule&)>
std::string threshold_value(const Scene& scene)
{
    const auto count = get(scene.game.world().rule);
    return count ? std::to_string(*count) : "-";
}

std::string board_value(const Scene& scene) { return board_text(scene.game.world().rule.grid); }

std::string board_remark(const Scene& scene)
{
    const Grid& grid = scene.game.world().rule.grid;
    if (!grid.bounded()) {
        return "The board goes on for ever.";
    }
    return grid.topology == Topology::plane
               ? "Nothing lives outside the edge."
               : "The board wraps: what leaves one side comes in at another.";
}

std::string rule_choice(const Scene& scene)
{
    const std::string title(rule_title(scene.game.world().rule));
    return title.empty() ? scene.game.world().rule.on({}).name() : title;
}

std::string rule_remark(const Scene& scene)
{
    const auto named =
        std::ranges::find(named_rules(), rule_title(scene.game.world().rule), &NamedRule::name);
    const bool described = named != named_rules().end() && !named->summary.empty();
    return scene.game.world().rule.on({}).name() +
           (described ? ": " + std::string(named->summary) : "");
}

std::vector<std::string> rule_choices()
{
    std::vector<std::string> names;
    for (const NamedRule& rule : named_rules()) {
        if (!rule.summary.empty()) {
            names.emplace_back(rule.name);
        }
    }
    return names;
}

} // namespace

std::vector<Option> rule_options()
{
    const std::vector<std::string> neighbour_choices{"0", "1", "2", "3", "4", "5", "6", "7", "8"};
    return {
        {"rule", Scope::world, "the whole rule, by name or as B3/S23", rule_choices(),
         [](const Scene& scene) { return scene.game.world().rule.name(); }, parse_rule_option,
         rule_remark, rule_choice},
        {"birth", Scope::part_of_rule, "a dead cell with this many neighbours is born",
         neighbour_choices, threshold_value<birth_count>, parse_threshold<set_birth_count>},
        {"min", Scope::part_of_rule, "a cell with fewer neighbours dies, lonely", neighbour_choices,
         threshold_value<least_survival>, parse_threshold<set_least_survival>},
        {"max", Scope::part_of_rule, "a cell with more neighbours dies, crowded", neighbour_choices,
         threshold_value<most_survival>, parse_threshold<set_most_survival>},
        {"board",
         Scope::part_of_rule,
         "infinite, or a size; torus makes it wrap",
         // Largest first, so that a size that cannot hold the cells comes last.
         {"infinite", "torus", "200x100 torus", "200x100", "64x40 torus", "64x40", "30x16 torus",
          "30x16", "10x10", "3x3"},
         board_value,
         parse_board,
         board_remark},
        {"mutation",
         Scope::world,
         "a cell older than this is a mutant; 0 is off",
         {"0", "2", "5", "10", "20", "50", "100", "1000"},
         [](const Scene& scene) { return std::to_string(scene.game.world().mutation.threshold); },
         parse_mutation},
        {"mutant-survive",
         Scope::world,
         "neighbour counts that a mutant survives",
         {"rule", "none", "2", "3", "234", "12345"},
         [](const Scene& scene) {
             const auto counts = scene.game.world().mutation.survival;
             return counts ? count_digits(*counts) : "rule";
         },
         parse_mutant_survive,
         nullptr,
         nullptr,
         true},
        {"mutant-death",
         Scope::world,
         "a spore gives birth to the four cells around",
         {"spore", "plain"},
         [](const Scene& scene) {
             return std::string(scene.game.world().mutation.spores ? "spore" : "plain");
         },
         parse_mutant_death},
    };
}

std::string rule_text(const Rule& rule)
{
    const std::string spelling = rule.on({}).name();
    const std::string title(rule_title(rule));
    return title.empty() ? spelling : fmt::format("{} ({})", title, spelling);
}

std::string board_text(const Grid& grid)
{
    if (!grid.bounded()) {
        return "infinite";
    }
    return fmt::format("{}x{}{}", grid.width, grid.height,
                       grid.topology == Topology::torus ? " torus" : "");
}

} // namespace life
