#include "life/analysis/objects/names.hpp"

#include "life/analysis/settling/orbit.hpp"
#include "life/core/text.hpp"
#include "life/format/patterns/apgcode.hpp"
#include "life/format/patterns/object_kind.hpp"

namespace life {
namespace {

constexpr std::string_view objects_file =
#include "data/objects.tsv.inc"
    ;
constexpr std::string_view shapes_file =
#include "data/shapes.tsv.inc"
    ;
constexpr std::string_view growers_file =
#include "data/growers.tsv.inc"
    ;

std::vector<NamedCode> named_codes_in(std::string_view file)
{
    std::vector<NamedCode> codes;
    for (const auto& fields : table_rows(file)) {
        codes.push_back({fields.at(0), fields.at(1)});
    }
    return codes;
}

std::string name_in(std::span<const NamedCode> table, std::string_view code)
{
    const auto entry = std::ranges::find(table, code, &NamedCode::code);
    return entry == table.end() ? "" : std::string(entry->name);
}

bool behaves_as_in_life(std::string_view apgcode, const BlockTable& table)
{
    const CellList cells = cell_list_of(decode_apgcode(apgcode));
    const auto here = trace_orbit(cells, table, longest_named_period);
    const auto in_life = trace_orbit(cells, *Rule{}.block_table(), longest_named_period);
    return here && in_life && here->phases == in_life->phases;
}

bool rule_has_names(const Rule& rule)
{
    const auto counts = [&](const Direction& way) { return rule.is_neighbour(way.offset()); };
    return rule.block_table() != nullptr && std::ranges::all_of(directions, counts);
}

/// "Kok's galaxy" and "bookends" take no article, and have no plural.
bool is_proper_name(std::string_view name)
{
    return name.find('\'') != std::string_view::npos ||
           (name.ends_with('s') && !name.ends_with("ss"));
}

} // namespace

const NameTables& name_tables()
{
    static const NameTables tables{named_codes_in(objects_file), named_codes_in(shapes_file),
                                   named_codes_in(growers_file)};
    return tables;
}

bool could_have_name(const Pattern& cells, const Rule& rule)
{
    constexpr std::uint64_t most_cells = 300;
    constexpr std::uint64_t longest_side = 64;
    return rule_has_names(rule) && !cells.empty() && cells.population() <= most_cells &&
           cells.bounds()->longer_side() <= longest_side;
}

std::string object_name(std::string_view apgcode, const Rule& rule)
{
    if (object_kind(apgcode) == ObjectKind::grower) {
        return rule.is_conway() ? name_in(name_tables().growers, apgcode) : "";
    }
    std::string name = rule_has_names(rule) ? name_in(name_tables().objects, apgcode) : "";
    return name.empty() || behaves_as_in_life(apgcode, *rule.block_table()) ? name : "";
}

std::string orbit_name(const Orbit& orbit, const Rule& rule)
{
    return orbit.period() <= longest_named_period &&
                   could_have_name(cells_of(orbit.phases.front()).live(), rule)
               ? object_name(apgcode_of(orbit.phases, orbit.moves(), *rule.block_table()), rule)
               : "";
}

std::string shape_name(const Pattern& cells, const Rule& rule)
{
    if (!could_have_name(cells, rule) || !rule.is_conway()) {
        return "";
    }
    return name_in(name_tables().shapes, canonical_strips({&cells, 1}));
}

std::string with_article(const std::string& noun, bool as_number)
{
    const std::string word = lower_case(noun);
    const bool vowel =
        word.find_first_of("aeiou") == 0 && !word.starts_with("uni") && !word.starts_with("eu");
    return is_proper_name(noun) ? noun : (as_number ? "one " : vowel ? "an " : "a ") + noun;
}

std::string plural_of(const std::string& noun)
{
    if (is_proper_name(noun) || noun.find_first_of("0123456789") != std::string::npos) {
        return "copies of " + noun;
    }
    if (const auto at = std::min(noun.find(" with "), noun.find(" on ")); at != std::string::npos) {
        return plural_of(noun.substr(0, at)) + noun.substr(at);
    }
    constexpr auto endings =
        std::to_array<std::pair<std::string_view, std::string_view>>({{"loaf", "loaves"},
                                                                      {"goose", "geese"},
                                                                      {"Mouse", "Mice"},
                                                                      {"ry", "ries"},
                                                                      {"by", "bies"},
                                                                      {"ss", "sses"},
                                                                      {"x", "xes"}});
    for (const auto& [singular, plural] : endings) {
        if (noun.ends_with(singular)) {
            return noun.substr(0, noun.size() - singular.size()).append(plural);
        }
    }
    return noun + 's';
}

} // namespace life
