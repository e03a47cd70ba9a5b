#include "life/console/display/json.hpp"
#include "life/console/replies/object_words.hpp"
#include "life/console/replies/objects.hpp"
#include "life/console/replies/signals.hpp"
#include "life/core/text.hpp"

#include <cmath>
#include <fmt/format.h>

namespace life {
namespace {

bool grows_for_ever(const Identity& identity)
{
    return identity.kind == PatternClass::gun || identity.kind == PatternClass::puffer ||
           identity.kind == PatternClass::rake;
}

/// All the emissions that have one apgcode, whichever way they go.
struct OutputRow {
    Emission total;
    std::vector<std::string> headings;
};

std::vector<OutputRow> output_rows(const Identity& identity)
{
    std::vector<OutputRow> rows;
    for (const Emission& emission : identity.emits) {
        auto row = std::ranges::find(rows, emission.apgcode,
                                     [](const OutputRow& other) { return other.total.apgcode; });
        if (row == rows.end()) {
            row = rows.insert(row, {emission});
        } else {
            row->total.count += emission.count;
        }
        if (emission.heading != Point{}) {
            row->headings.push_back(heading_of(emission.heading));
        }
    }
    std::ranges::stable_sort(rows, std::greater(),
                             [](const OutputRow& row) { return row.total.count; });
    return rows;
}

std::string output_json(const OutputRow& row)
{
    JsonObject json = objects_json(row.total.apgcode, row.total.count, row.total.name);
    return (row.headings.empty() ? json : json.list("directions", row.headings, json_string)).str();
}

std::string identity_json(const Identity& identity, const std::string& file = "")
{
    JsonObject json;
    json.text_if_any("file", file)
        .text("kind", kind_name(identity.kind))
        .flag_if_set("pseudo", identity.pseudo)
        .count_if_any("period", identity.period);
    if (identity.displacement) {
        json.integer("dx", identity.displacement->x).integer("dy", identity.displacement->y);
    }
    json.text_if_any("speed", identity.speed)
        .text_if_any("apgcode", identity.apgcode)
        .text_if_any("name", identity.name);
    if (grows_for_ever(identity)) {
        json.list("emits", output_rows(identity), output_json);
    }
    if (identity.wick_cells > 0) {
        json.count("wick_cells", identity.wick_cells);
    }
    if (const auto& statistics = identity.statistics) {
        json.count("min_population", statistics->min_population)
            .count("max_population", statistics->max_population)
            .raw("heat", fmt::format("{}", statistics->heat))
            .count("mod", statistics->mod)
            .raw("volatility", fmt::format("{}", statistics->volatility))
            .text("symmetry", statistics->symmetry)
            .text_if_any("min_rule", statistics->min_rule)
            .text_if_any("max_rule", statistics->max_rule);
    }
    json.count_if_any("settles_at", identity.settles_at);
    if (identity.becomes) {
        json.raw("becomes", identity_json(*identity.becomes));
    }
    if (identity.signal) {
        json.raw("signal", signal_json(*identity.signal).str());
    }
    return json.count("looked", identity.looked).str();
}

/// "one glider", "8 blocks and 2 gliders".
std::string output_text(const Identity& identity)
{
    constexpr std::size_t most_listed = 6;
    const std::vector<OutputRow> rows = output_rows(identity);
    std::vector<std::string> parts;
    if (identity.wick_cells > 0) {
        parts.push_back(counted(identity.wick_cells, "cell") + " of wick");
    }
    std::uint64_t others = 0;
    for (const OutputRow& row : rows) {
        const Emission& total = row.total;
        if (parts.size() >= most_listed && rows.size() > most_listed + 1) {
            others += total.count;
            continue;
        }
        const NamedObjects objects = object_from_apgcode(total.apgcode, total.name, total.count);
        std::string part = object_phrase(objects, /*one_as_number=*/true);
        if (objects.name.empty() && objects.kind == PatternClass::spaceship) {
            part += " of period " + objects.measure.to_string();
        }
        parts.push_back(part);
    }
    if (others > 0) {
        parts.push_back(counted(others, "other object"));
    }
    return listed_words(parts);
}

/// ", flying south-east", or nothing if all the output stays where it is.
std::string headings_text(const Identity& identity)
{
    std::vector<Point> moves;
    std::ranges::transform(identity.emits, std::back_inserter(moves), &Emission::heading);
    const std::string headings = listed_headings(moves);
    const bool has_debris = identity.kind == PatternClass::puffer;
    return headings.empty() ? ""
                            : (has_debris ? ", the spaceships flying " : ", flying ") + headings;
}

std::string result_phrase(const Identity& object)
{
    const Count measure = object.kind == PatternClass::still_life && object.statistics
                              ? object.statistics->min_population
                              : object.period.value_or(0);
    return object_phrase({object.name, object.kind, measure});
}

std::string identity_sentence(const Identity& identity)
{
    if (identity.signal) {
        return "circuit, " + signal_phrase(*identity.signal);
    }
    if (identity.kind == PatternClass::breeder) {
        return "breeder, whose population grows quadratically as far as it was run: " +
               counted(identity.looked, "generation");
    }
    if (identity.becomes) {
        return fmt::format("becomes {} at generation {}", result_phrase(*identity.becomes),
                           identity.settles_at->to_string());
    }
    if (identity.kind == PatternClass::unknown && identity.settles_at) {
        return "unknown: these are separate objects that will never meet; census lists them";
    }
    if (identity.growers > 0) {
        return fmt::format("unknown: it has {} parts that grow separately; census lists them",
                           identity.growers);
    }
    if (identity.kind == PatternClass::unknown) {
        return fmt::format("unknown: it neither repeats nor settles in {}",
                           counted(identity.looked, "generation"));
    }
    std::string text = identity.pseudo ? "pseudo " : "";
    text += identity.wick_cells > 0 ? "wickstretcher" : kind_name(identity.kind);
    if (identity.period && identity.kind != PatternClass::still_life) {
        text += fmt::format(", period {}", *identity.period);
    }
    if (grows_for_ever(identity)) {
        const std::string speed = identity.speed.substr(0, identity.speed.find(' '));
        return fmt::format("{}{}{}, {} each period{}", text, speed.empty() ? "" : ", ", speed,
                           output_text(identity), headings_text(identity));
    }
    if (const auto move = identity.displacement; move && !identity.speed.empty()) {
        text += fmt::format(", {} (moves {},{})", identity.speed, move->x, move->y);
    }
    if (identity.settles_at) {
        text +=
            (identity.kind == PatternClass::dies ? " at generation " : ", settles at generation ") +
            identity.settles_at->to_string();
    }
    return text;
}

Line identity_line(const Identity& identity, const DisplayStyle& look)
{
    Line line{{identity_sentence(identity)}};
    if (const std::string& name = identity.signal ? identity.signal->circuit : identity.name;
        !name.empty()) {
        line.insert(line.begin(), look.accent(name + ": "));
    }
    return line;
}

/// A file or a pipe gets all of it.
std::string apgcode_to_show(const std::string& apgcode, const Surface& surface)
{
    constexpr std::size_t longest_on_screen = 130;
    constexpr std::size_t kept = 24;
    if (apgcode.size() <= longest_on_screen || !(surface.terminal || surface.full_screen)) {
        return apgcode;
    }
    return fmt::format("{}... ({}; --json gives all)", apgcode.substr(0, kept),
                       counted(apgcode.size(), "character"));
}

/// The figures that an expert wants, each with its label.
std::vector<std::pair<std::string, std::string>> identity_details(const Identity& identity,
                                                                  const DisplayStyle& look)
{
    if (identity.signal) {
        return signal_details(*identity.signal, look);
    }
    std::vector<std::pair<std::string, std::string>> details;
    if (const auto move = identity.displacement; move && grows_for_ever(identity)) {
        details.emplace_back("moves",
                             fmt::format("{},{} ({})", move->x, move->y, heading_of(*move)));
    }
    if (!identity.apgcode.empty()) {
        details.emplace_back("apgcode", apgcode_to_show(identity.apgcode, look.surface));
    }
    if (const auto& statistics = identity.statistics) {
        const std::string most = statistics->max_population == statistics->min_population
                                     ? ""
                                     : " to " + count_text(statistics->max_population);
        details.emplace_back("population",
                             fmt::format("{}{}, heat {:g}", count_text(statistics->min_population),
                                         most, std::round(100 * statistics->heat) / 100));
        details.emplace_back("symmetry", identity.kind == PatternClass::still_life
                                             ? statistics->symmetry
                                             : fmt::format("{}, mod {}, volatility {:.2g}",
                                                           statistics->symmetry, statistics->mod,
                                                           statistics->volatility));
        if (!statistics->min_rule.empty()) {
            details.emplace_back("rules", statistics->min_rule + " to " + statistics->max_rule);
        }
    }
    return details;
}

std::string plain_behaviour(const Identity& identity)
{
    const std::string every = every_ticks(identity.period.value_or(1));
    const std::string generation = count_text(identity.settles_at.value_or(0));
    const std::string heading = heading_of(identity.displacement.value_or(Point{}));
    if (identity.signal) {
        return fmt::format("A circuit: it {}, and is then as it was.",
                           signal_phrase(*identity.signal));
    }
    switch (identity.kind) {
    case PatternClass::breeder:
        return "A breeder: it grows ever faster, to four times the cells in twice the time.";
    case PatternClass::still_life:
        return identity.pseudo ? "A pseudo still life: it never changes, and nor would its parts "
                                 "if they were alone."
                               : "A still life: it never changes.";
    case PatternClass::oscillator:
        return fmt::format("An oscillator: it repeats {}.", every);
    case PatternClass::spaceship:
        return fmt::format("A spaceship: it flies {}, and has the same shape again {}.", heading,
                           every);
    case PatternClass::gun:
        return fmt::format("A gun: it fires {} {}{}.", output_text(identity), every,
                           headings_text(identity));
    case PatternClass::puffer:
        return fmt::format("A {}: it flies {}, and leaves {} {}.",
                           identity.wick_cells > 0 ? "wickstretcher" : "puffer", heading,
                           output_text(identity), every);
    case PatternClass::rake:
        return fmt::format("A rake: it flies {}, and sends out {} {}.", heading,
                           output_text(identity), every);
    case PatternClass::methuselah:
        return identity.becomes
                   ? fmt::format("It becomes {} at generation {}.",
                                 result_phrase(*identity.becomes), generation)
                   : fmt::format(
                         "It changes until generation {}. Type census to see what it becomes.",
                         generation);
    case PatternClass::dies:
        return fmt::format("It dies out: no cell is left in generation {}.", generation);
    default:
        if (identity.growers > 0) {
            return "Several things here grow for ever. Type census to list them.";
        }
        return identity.settles_at
                   ? "These are separate objects that will never meet. Type census to list them."
                   : fmt::format("It neither repeats nor settles in the next {}.",
                                 counted(identity.looked, "tick"));
    }
}

Page plain_identity_page(const Identity& identity, const DisplayStyle& look)
{
    Page page{"Identify"};
    if (identity.signal && !identity.signal->circuit.empty()) {
        page.add({look.accent(identity.signal->circuit),
                  {" with "},
                  {object_noun({identity.signal->input.name})},
                  {"."}});
    } else if (!identity.name.empty()) {
        // Periodic objects take "a", as in "a blinker". Methuselahs take "the", as in "the acorn".
        page.add(
            {{"This is "},
             look.accent(identity.period ? object_noun({identity.name}) : "the " + identity.name),
             {"."}});
    }
    page.add_text(plain_behaviour(identity), look.surface.width);
    if (!identity.speed.empty()) {
        page.add({look.faint("speed " + identity.speed)});
    }
    for (const auto& [label, value] : identity_details(identity, look)) {
        page.add({look.faint(fmt::format("{} {}", label, value))});
    }
    return page;
}

} // namespace

Page identity_page(const Identity& identity, const DisplayStyle& look, Wording wording)
{
    if (wording == Wording::plain) {
        return plain_identity_page(identity, look);
    }
    Page page{.title = "Identify", .json = identity_json(identity)};
    page.add(identity_line(identity, look));
    for (const auto& [label, value] : identity_details(
             identity.becomes && !identity.signal ? *identity.becomes : identity, look)) {
        page.add({look.faint(label + ' '), {value}});
    }
    return page;
}

Page identity_row(const Identity& identity, const std::string& file, const DisplayStyle& look)
{
    Page page{.json = identity_json(identity, file)};
    Line line = identity_line(identity, look);
    line.insert(line.begin(), DisplayStyle::strong(printable(file) + ": "));
    page.add(line);
    return page;
}

} // namespace life
