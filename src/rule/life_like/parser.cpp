#include "life/rule/life_like/parser.hpp"

#include "life/core/text.hpp"
#include "life/rule/life_like/notation.hpp"
#include "life/rule/scanner.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>
#include <vector>

namespace life {
namespace {

int parse_state_count(RuleScanner& scanner)
{
    return static_cast<int>(scanner.number("the number of states", 2, Rule::max_states));
}

/// Reads the spellings that list neighbour counts.
class ListRuleParser {
public:
    explicit ListRuleParser(RuleScanner scanner) : scanner_(scanner) {}

    LifeLikeRule parse()
    {
        const bool states_first = scanner_.take('g');
        if (states_first) {
            states_ = parse_state_count(scanner_);
        }
        parse_lists();
        if (!states_first && take_separator()) {
            if (!scanner_.take('c')) {
                scanner_.take('g');
            }
            states_ = parse_state_count(scanner_);
            parse_neighbourhood();
        }
        if (!scanner_.done()) {
            throw scanner_.expected("a neighbour count or the end of the rule");
        }
        const BlockTable births = blocks_of(birth_);
        return LifeLikeRule(births | blocks_of(survival_) << centre_bit, neighbourhood_, states_);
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
        // The last three are the letters of hexagonal rules.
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
        if (neighbourhood_ != Neighbourhood::moore) {
            return;
        }
        if (scanner_.take('h')) {
            neighbourhood_ = Neighbourhood::hexagonal;
        } else if (scanner_.take('v')) {
            neighbourhood_ = Neighbourhood::von_neumann;
        }
    }

    BlockTable shapes_of(const Term& term) const
    {
        if (neighbourhood_ == Neighbourhood::von_neumann) {
            throw term.place.fault("letters cannot be combined with V");
        }
        const bool hexagonal = neighbourhood_ == Neighbourhood::hexagonal;
        const std::string_view letters =
            (hexagonal ? hexagonal_letters : hensel_letters)(term.count);
        BlockTable shapes;
        for (const char letter : term.letters) {
            if (letters.find(letter) == std::string_view::npos) {
                throw term.place.fault(
                    fmt::format("the count {} has no letter '{}'", term.count, letter));
            }
            shapes |= (hexagonal ? hexagonal_blocks : hensel_blocks)(term.count, letter);
        }
        return shapes;
    }

    /// The blocks with a dead centre that the terms list.
    BlockTable blocks_of(const Terms& terms) const
    {
        const int neighbours = std::popcount(neighbour_bits(neighbourhood_));
        // As in Golly, terms with the same count share their letters, and one '-' negates them all.
        std::array<std::optional<BlockTable>, 9> shapes;
        unsigned negated = 0;
        for (const Term& term : terms) {
            if (term.count > neighbours) {
                throw term.place.fault(
                    fmt::format("a cell has at most {} neighbours here", neighbours));
            }
            shapes[term.count] = shapes[term.count].value_or(BlockTable{}) |
                                 (term.letters.empty() ? BlockTable{} : shapes_of(term));
            negated |= term.negated ? 1U << term.count : 0;
        }
        BlockTable blocks;
        for (unsigned count = 0; count < shapes.size(); ++count) {
            if (const std::optional<BlockTable>& listed = shapes[count]) {
                const BlockTable all =
                    table_from({static_cast<std::uint16_t>(1U << count), 0}, neighbourhood_);
                blocks |= listed->none() || (negated >> count & 1) != 0 ? all & ~*listed : *listed;
            }
        }
        return blocks;
    }

    RuleScanner scanner_;
    Neighbourhood neighbourhood_ = Neighbourhood::moore;
    int states_ = 2;
    Terms birth_;
    Terms survival_;
};

std::optional<Neighbourhood> map_neighbourhood(std::size_t digits)
{
    for (const Neighbourhood neighbourhood :
         {Neighbourhood::moore, Neighbourhood::hexagonal, Neighbourhood::von_neumann}) {
        if (digits == map_length(neighbourhood)) {
            return neighbourhood;
        }
    }
    return std::nullopt;
}

/// What follows "MAP", if the text starts so.
std::optional<std::string_view> after_map_prefix(std::string_view body)
{
    body.remove_prefix(std::min(body.find_first_not_of(" \t"), body.size()));
    if (lower_case(body.substr(0, 3)) != "map") {
        return std::nullopt;
    }
    return body.substr(3);
}

LifeLikeRule parse_map_rule(std::string_view text, std::string_view data)
{
    // A slash is a base64 digit too, so only the length tells whether a number of states follows.
    std::string_view digits = data.substr(0, data.find_first_not_of(base64_digits));
    if (!map_neighbourhood(digits.size())) {
        digits = digits.substr(0, digits.rfind('/'));
    }
    const std::optional<Neighbourhood> neighbourhood = map_neighbourhood(digits.size());
    if (!neighbourhood) {
        throw RuleScanner(text, data).fault("MAP takes 86, 22 or 6 base64 characters");
    }
    RuleScanner scanner(text, data.substr(digits.size()));
    if (scanner.take('=') && !scanner.take('=')) {
        throw scanner.expected("a second '='");
    }
    const bool generations = scanner.take('/');
    const int states = generations ? parse_state_count(scanner) : 2;
    if (!scanner.done()) {
        throw scanner.expected("the end of the rule");
    }
    return LifeLikeRule(decode_map(digits, *neighbourhood, generations), *neighbourhood, states);
}

/// Whether the text starts as a list rule does, and not as a name such as "Banks-I".
bool starts_like_list_rule(RuleScanner scanner)
{
    if (scanner.take('g')) {
        return scanner.at_digit();
    }
    while (scanner.take('b') || scanner.take('s')) {
    }
    return !is_ascii_letter(scanner.peek());
}

} // namespace

std::optional<Rule> parse_life_like(std::string_view text, std::string_view body)
{
    const RuleScanner scanner(text, body);
    const auto map = after_map_prefix(body);
    if (!map && !starts_like_list_rule(scanner)) {
        return std::nullopt;
    }
    const LifeLikeRule rule = map ? parse_map_rule(text, *map) : ListRuleParser(scanner).parse();
    try {
        return life_like_rule(rule.table(), rule.neighbourhood(), rule.states());
    } catch (const Error& error) {
        throw scanner.fault(error.what());
    }
}

bool is_whole_map(std::string_view body)
{
    const auto data = after_map_prefix(body);
    return data && map_neighbourhood(data->size());
}

} // namespace life
