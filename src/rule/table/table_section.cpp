#include "life/core/text.hpp"
#include "life/rule/rule.hpp"
#include "life/rule/table/rule_section.hpp"
#include "life/rule/table/table_compiler.hpp"

#include <algorithm>
#include <fmt/format.h>
#include <map>

namespace life {
namespace {

/// Those that a @TABLE may name.
std::span<const TableNeighbourhood> table_neighbourhoods()
{
    constexpr Point c{0, 0}, n{0, -1}, ne{1, -1}, e{1, 0}, se{1, 1};
    constexpr Point s{0, 1}, sw{-1, 1}, w{-1, 0}, nw{-1, -1};
    constexpr TableSymmetry none{"none"};
    constexpr TableSymmetry rotate4{"rotate4", 4};
    constexpr TableSymmetry rotate4reflect{"rotate4reflect", 4, true};
    constexpr TableSymmetry mirror{"reflect_horizontal", 1, true};
    constexpr TableSymmetry permute{.name = "permute", .permutes = true};
    static const std::vector<TableNeighbourhood> all{
        {"Moore",
         {c, n, ne, e, se, s, sw, w, nw},
         {none,
          rotate4,
          {"rotate8", 8},
          rotate4reflect,
          {"rotate8reflect", 8, true},
          mirror,
          permute}},
        {"vonNeumann", {c, n, e, s, w}, {none, rotate4, rotate4reflect, mirror, permute}},
        {"hexagonal",
         {c, n, e, se, s, w, nw},
         {none,
          {"rotate2", 2},
          {"rotate3", 3},
          {"rotate6", 6},
          {"rotate6reflect", 6, true},
          permute}},
        // With two neighbours, a half turn swaps them.
        {"oneDimensional", {c, w, e}, {none, {"reflect", 2}, permute}},
    };
    return all;
}

struct TableVariable {
    /// In the order in which the file lists them.
    std::vector<std::uint32_t> states;
    TableCompiler::StateSet set = 0;
};

/// A variable that occurs more than once in a transition, and so has the same state in each place.
struct BoundVariable {
    std::string_view name;
    std::span<const std::uint32_t> states;
    /// Its positions among the transition's words.
    std::vector<std::size_t> places;
    std::size_t choice = 0;
};

/// Moves on to the next choice of states, with the first variable changing fastest.
bool next_binding(std::span<BoundVariable> variables)
{
    return std::ranges::any_of(variables, [](BoundVariable& variable) {
        variable.choice = (variable.choice + 1) % variable.states.size();
        return variable.choice != 0;
    });
}

class TableSectionReader {
public:
    explicit TableSectionReader(RuleSection section) : section_(section) {}

    RuleTree read()
    {
        std::string_view at = section_.heading();
        try {
            while (const std::optional<std::string_view> line = section_.next_line()) {
                read_line(at = *line);
            }
            return compiler(at = section_.heading()).finish();
        } catch (const TableTooLarge&) {
            throw too_large(at);
        }
    }

private:
    /// The most transitions that one line's bound variables may expand to, before its symmetries.
    static constexpr std::size_t max_bindings = 1 << 20;

    Error too_large(std::string_view at) const
    {
        return section_.fault(
            at, fmt::format("the table expands to more than can be compiled in {} and a second",
                            size_text(TableCompiler::max_bytes)));
    }

    void read_line(std::string_view line)
    {
        std::string_view rest = line;
        const std::string_view first = take_rule_word(rest, ":");
        if (trimmed(rest).starts_with(':')) {
            read_setting(first, take_rule_word(rest, ":"));
        } else if (lower_case(first) == "var") {
            read_variable(rest);
        } else {
            read_transition(line);
        }
    }

    template <class Choice>
    const Choice& named(std::span<const Choice> choices, std::string_view name,
                        std::string_view what) const
    {
        for (const Choice& choice : choices) {
            if (lower_case(choice.name) == lower_case(name)) {
                return choice;
            }
        }
        throw section_.fault(name,
                             fmt::format("the {} '{}' is not supported: use {}", what, name,
                                         alternatives_text(strings_of(choices, &Choice::name))));
    }

    void read_setting(std::string_view name, std::string_view value)
    {
        const std::string key = lower_case(name);
        if (compiler_) {
            throw section_.fault(
                name, fmt::format("'{}' must come before the variables and transitions", name));
        }
        if (key == "n_states") {
            states_ = section_.number(value, "a number of states", 2, Rule::max_states);
        } else if (key == "neighborhood") {
            neighbourhood_ = &named(table_neighbourhoods(), value, "neighborhood");
        } else if (key == "symmetries") {
            symmetry_ = value;
        } else {
            throw section_.fault(name, "expected n_states, neighborhood or symmetries");
        }
    }

    TableCompiler& compiler(std::string_view at)
    {
        if (compiler_) {
            return *compiler_;
        }
        if (states_ == 0 || neighbourhood_ == nullptr || !symmetry_) {
            throw section_.fault(at, fmt::format("'{}:' is missing from the start of the table",
                                                 states_ == 0 ? "n_states"
                                                 : symmetry_  ? "neighborhood"
                                                              : "symmetries"));
        }
        const std::string what = fmt::format("{} symmetry", neighbourhood_->name);
        return compiler_.emplace(
            states_, *neighbourhood_,
            named<TableSymmetry>(neighbourhood_->symmetries, *symmetry_, what));
    }

    const TableVariable* variable(std::string_view name) const
    {
        const auto found = variables_.find(name);
        return found == variables_.end() ? nullptr : &found->second;
    }

    unsigned state(std::string_view word) const
    {
        if (!rule_number(word)) {
            throw section_.fault(
                word, fmt::format("'{}' is neither a state nor an earlier variable", word));
        }
        return section_.number(word, "a state", 0, states_ - 1);
    }

    void read_variable(std::string_view line)
    {
        constexpr std::string_view separators = "={,}";
        TableCompiler& table = compiler(line);
        const std::string_view name = take_rule_word(line, separators);
        TableVariable made;
        std::bitset<Rule::max_states> listed;
        const auto add = [&](unsigned member) {
            if (!listed[member]) {
                made.states.push_back(member);
            }
            listed.set(member);
        };
        for (std::string_view word; !(word = take_rule_word(line, separators)).empty();) {
            if (const TableVariable* inner = variable(word)) {
                std::ranges::for_each(inner->states, add);
            } else {
                add(state(word));
            }
        }
        if (made.states.empty()) {
            throw section_.fault(name, "expected a variable such as 'var a={0,1,2}'");
        }
        made.set = table.set_of(made.states);
        variables_[name] = std::move(made);
    }

    /// The inputs and then the result. As in Golly, what follows them is a remark.
    std::vector<std::string_view> transition_words(std::string_view line) const
    {
        const std::size_t wanted = neighbourhood_->cells.size() + 1;
        std::string_view rest = line;
        std::string_view word = take_rule_word(rest, ",");
        const bool packed = states_ <= 10 && word.size() >= wanted && rule_number(word);
        std::vector<std::string_view> words;
        while (words.size() < wanted && !word.empty()) {
            words.push_back(packed ? word.substr(0, 1) : word);
            word = packed ? word.substr(1) : take_rule_word(rest, ",");
        }
        if (words.size() < wanted) {
            throw section_.fault(line,
                                 fmt::format("a {} transition has {} entries, and this has {}",
                                             neighbourhood_->name, wanted, words.size()));
        }
        return words;
    }

    /// Sorted by name, as in Golly. The order decides which binding wins if several match.
    std::vector<BoundVariable> bound_variables(std::span<const std::string_view> words) const
    {
        std::vector<BoundVariable> bound;
        for (std::size_t place = 0; place < words.size(); ++place) {
            const std::string_view word = words[place];
            const TableVariable* found = variable(word);
            if (const auto known = std::ranges::find(bound, word, &BoundVariable::name);
                known != bound.end()) {
                known->places.push_back(place);
            } else if (found != nullptr && std::ranges::count(words, word) > 1) {
                bound.push_back({word, found->states, {place}});
            } else if (found != nullptr && place + 1 == words.size() && found->states.size() > 1) {
                throw section_.fault(
                    word, fmt::format("the result '{}' must also be among the inputs", word));
            }
        }
        std::ranges::sort(bound, {}, &BoundVariable::name);
        return bound;
    }

    void read_transition(std::string_view line)
    {
        TableCompiler& table = compiler(line);
        const std::vector<std::string_view> words = transition_words(line);
        std::vector<TableCompiler::StateSet> sets;
        for (const std::string_view word : words) {
            const TableVariable* found = variable(word);
            sets.push_back(found != nullptr ? found->set : state(word));
        }
        std::vector<BoundVariable> bound = bound_variables(words);
        std::size_t bindings = 1;
        for (const BoundVariable& each : bound) {
            bindings *= each.states.size();
        }
        if (bindings > max_bindings) {
            throw too_large(line);
        }
        do {
            for (const BoundVariable& each : bound) {
                for (const std::size_t place : each.places) {
                    sets[place] = each.states[each.choice];
                }
            }
            table.add(std::span(sets).first(sets.size() - 1), sets.back());
        } while (next_binding(bound));
    }

    RuleSection section_;
    unsigned states_ = 0;
    const TableNeighbourhood* neighbourhood_ = nullptr;
    std::optional<std::string_view> symmetry_;
    std::optional<TableCompiler> compiler_;
    std::map<std::string_view, TableVariable> variables_;
};

} // namespace

RuleTree read_table_section(RuleSection section) { return TableSectionReader(section).read(); }

} // namespace life
