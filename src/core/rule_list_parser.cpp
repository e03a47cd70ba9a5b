#include "life/core/rule_notation.hpp"
#include "life/core/rule_scanner.hpp"

#include <fmt/core.h>

#include <bit>
#include <vector>

namespace life {
namespace {

class ListRuleParser {
public:
    explicit ListRuleParser(RuleScanner scanner) : scanner_(scanner) {}

    Rule parse()
    {
        const bool states_first = scanner_.take('g');
        if (states_first) {
            rule_.states = parse_state_count(scanner_);
        }
        parse_lists();
        if (!states_first && take_separator()) {
            if (!scanner_.take('c')) {
                scanner_.take('g');
            }
            rule_.states = parse_state_count(scanner_);
            parse_neighbourhood();
        }
        if (!scanner_.done()) {
            throw scanner_.expected("a neighbour count or the end of the rule");
        }
        rule_.table = blocks_of(birth_);
        rule_.table |= blocks_of(survival_) << centre_bit;
        return rule_;
    }

private:
    struct Term {
        RuleScanner place;
        int count;
        bool negated;
        std::string letters;
    };
    using Terms = std::vector<Term>;

    bool take_separator() { return scanner_.take('/') || scanner_.take('_'); }
    char take_label() { return scanner_.take('b') ? 'b' : (scanner_.take('s') ? 's' : '\0'); }

    void parse_lists()
    {
        const char first_label = take_label();
        Terms first = parse_terms();
        const bool separated = take_separator();
        const RuleScanner second_start = scanner_;
        const char second_label = take_label();
        if (!separated && first_label == 0 && second_label == 0) {
            throw scanner_.expected("'/' between the survival and birth counts");
        }
        if (first_label != 0 && first_label == second_label) {
            throw second_start.expected(first_label == 'b' ? "'S'" : "'B'");
        }
        Terms second = separated || second_label != 0 ? parse_terms() : Terms{};
        const bool birth_first = first_label == 'b' || second_label == 's';
        birth_ = std::move(birth_first ? first : second);
        survival_ = std::move(birth_first ? second : first);
    }

    Terms parse_terms()
    {
        // Enough for every shape to be listed with a count of its own.
        constexpr std::size_t most_terms = 64;
        Terms terms;
        while (scanner_.at_digit()) {
            if (terms.size() == most_terms) {
                throw scanner_.fault("there are too many neighbour counts");
            }
            terms.push_back(parse_term());
        }
        parse_neighbourhood();
        return terms;
    }

    Term parse_term()
    {
        Term term{scanner_, scanner_.peek() - '0', false, ""};
        if (term.count > 8) {
            throw scanner_.fault("a cell has at most 8 neighbours");
        }
        scanner_.advance();
        term.negated = scanner_.take('-');
        // The last three are the letters of hexagonal rules, which deserve a clear refusal.
        for (; std::string_view("aceijknqrtwyzomp").find(scanner_.peek()) != std::string::npos;
             scanner_.advance()) {
            if (term.letters.find(scanner_.peek()) == std::string::npos) {
                term.letters += scanner_.peek();
            }
        }
        if (term.negated && term.letters.empty()) {
            throw scanner_.expected("a letter after '-'");
        }
        return term;
    }

    void parse_neighbourhood()
    {
        if (rule_.neighbourhood != Neighbourhood::moore) {
            return;
        }
        if (scanner_.take('h')) {
            rule_.neighbourhood = Neighbourhood::hexagonal;
        } else if (scanner_.take('v')) {
            rule_.neighbourhood = Neighbourhood::von_neumann;
        }
    }

    RuleTable shapes_of(const Term& term) const
    {
        if (rule_.neighbourhood != Neighbourhood::moore) {
            throw term.place.fault("letters cannot be combined with H or V");
        }
        RuleTable shapes;
        for (const char letter : term.letters) {
            if (hensel_letters(term.count).find(letter) == std::string_view::npos) {
                throw term.place.fault(
                    fmt::format("the count {} has no letter '{}'", term.count, letter));
            }
            shapes |= hensel_blocks(term.count, letter);
        }
        return shapes;
    }

    /// The blocks with a dead centre that the terms list.
    RuleTable blocks_of(const Terms& terms) const
    {
        const int neighbours = std::popcount(neighbour_bits(rule_.neighbourhood));
        RuleTable blocks;
        for (const Term& term : terms) {
            if (term.count > neighbours) {
                throw term.place.fault(
                    fmt::format("a cell has at most {} neighbours here", neighbours));
            }
            const RuleTable all =
                table_from({static_cast<std::uint16_t>(1U << term.count), 0}, rule_.neighbourhood);
            if (term.letters.empty()) {
                blocks |= all;
            } else {
                blocks |= term.negated ? all & ~shapes_of(term) : shapes_of(term);
            }
        }
        return blocks;
    }

    RuleScanner scanner_;
    Rule rule_;
    Terms birth_;
    Terms survival_;
};

} // namespace

int parse_state_count(RuleScanner& scanner)
{
    return static_cast<int>(scanner.number("the number of states", 2, Rule::max_states));
}

Rule parse_list_rule(RuleScanner scanner) { return ListRuleParser(scanner).parse(); }

} // namespace life
