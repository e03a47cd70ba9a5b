#include "life/rule/range/parser.hpp"

#include "life/core/text.hpp"
#include "life/rule/life_like/life_like_rule.hpp"
#include "life/rule/range/range_rule.hpp"
#include "life/rule/scanner.hpp"

#include <fmt/format.h>

namespace life {
namespace {

constexpr std::string_view hex_digit_symbols = "0123456789abcdef";

std::vector<std::int8_t> weights_from_bits(std::string_view digits)
{
    std::vector<std::int8_t> weights;
    for (const char digit : digits) {
        for (int bit = 3; bit >= 0; --bit) {
            weights.push_back(static_cast<std::int8_t>(hex_digit_symbols.find(digit) >> bit & 1));
        }
    }
    weights.insert(weights.begin() + std::ssize(weights) / 2, 0);
    return weights;
}

/// The top bit of a weight is its sign.
std::vector<std::int8_t> weights_from_digits(std::string_view digits, std::size_t digits_each)
{
    const int sign = digits_each == 1 ? 0x8 : 0x80;
    std::vector<std::int8_t> weights;
    for (std::size_t at = 0; at < digits.size(); at += digits_each) {
        int code = 0;
        for (const char digit : digits.substr(at, digits_each)) {
            code = code * 16 + static_cast<int>(hex_digit_symbols.find(digit));
        }
        weights.push_back(static_cast<std::int8_t>(code < sign ? code : sign - code));
    }
    return weights;
}

class RangeRuleParser {
public:
    explicit RangeRuleParser(RuleScanner scanner)
        : scanner_(scanner), highest_birth_{scanner}, highest_survival_{scanner}
    {
    }

    std::shared_ptr<const RangeRule> parse()
    {
        const bool labelled = scanner_.take('r');
        range_ = static_cast<int>(scanner_.number("the range", 1, RangeNeighbourhood::max_range));
        RangeNeighbourhood neighbourhood = labelled ? parse_labelled() : parse_five_numbers();
        if (!scanner_.done()) {
            throw scanner_.expected("the end of the rule");
        }
        // Golly takes a birth count that includes the middle, though no cell can have it.
        const int most = neighbourhood.most_sum() - std::max(neighbourhood.weight({}), 0) +
                         std::max(written_middle_weight(neighbourhood, notation_), 0);
        for (const HighestCount& highest : {highest_survival_, highest_birth_}) {
            if (highest.count > most) {
                throw highest.place.fault(fmt::format("a count here can be at most {}", most));
            }
        }
        RangeSums written{merged_sums(std::move(birth_)), merged_sums(std::move(survival_))};
        return std::make_shared<const RangeRule>(std::move(neighbourhood), states_, notation_,
                                                 std::move(written));
    }

private:
    /// The highest count so far. It is checked once the neighbourhood, which comes last, is known.
    struct HighestCount {
        RuleScanner place;
        int count = 0;
    };

    void require(std::string_view symbols)
    {
        for (const char symbol : lower_case(symbols)) {
            if (!scanner_.take(symbol)) {
                throw scanner_.expected(fmt::format("'{}'", symbols));
            }
        }
    }

    /// Takes a comma if what follows it is `wanted`, where '0' stands for any digit.
    bool take_comma_before(char wanted)
    {
        RuleScanner ahead = scanner_;
        const bool found =
            ahead.take(',') && (wanted == '0' ? ahead.at_digit() : ahead.peek() == wanted);
        return found && scanner_.take(',');
    }

    int parse_count(HighestCount& highest)
    {
        constexpr Coord most_ever = 127 * 1001 * 1001;
        const RuleScanner place = scanner_;
        const auto count = static_cast<int>(scanner_.number("a count", 0, most_ever));
        if (count > highest.count) {
            highest = {place, count};
        }
        return count;
    }

    SumInterval parse_interval(std::string_view joint, HighestCount& highest)
    {
        const RuleScanner start = scanner_;
        const int least = parse_count(highest);
        if (notation_ == RangeNotation::hrot && scanner_.peek() != joint.front()) {
            return {least, least};
        }
        require(joint);
        const int most = parse_count(highest);
        if (least > most) {
            throw start.fault("the lower count must come first");
        }
        return {least, most};
    }

    std::vector<SumInterval> parse_counts(HighestCount& highest)
    {
        if (notation_ != RangeNotation::hrot) {
            return {parse_interval("..", highest)};
        }
        std::vector<SumInterval> list;
        for (bool more = scanner_.at_digit(); more; more = take_comma_before('0')) {
            list.push_back(parse_interval("-", highest));
        }
        return list;
    }

    /// Kellie Evans's notation.
    RangeNeighbourhood parse_five_numbers()
    {
        notation_ = RangeNotation::with_middle;
        require(",");
        birth_ = {parse_interval(",", highest_birth_)};
        require(",");
        survival_ = {parse_interval(",", highest_survival_)};
        return {range_, 'M'};
    }

    RangeNeighbourhood parse_labelled()
    {
        require(",C");
        states_ = static_cast<int>(
            std::max<Coord>(scanner_.number("the number of states", 0, Rule::max_states), 2));
        if (take_comma_before('m')) {
            scanner_.advance();
            notation_ = scanner_.number("M", 0, 1) == 1 ? RangeNotation::with_middle
                                                        : RangeNotation::without_middle;
        }
        require(",S");
        survival_ = parse_counts(highest_survival_);
        require(",B");
        birth_ = parse_counts(highest_birth_);
        if (scanner_.done()) {
            return {range_, 'M'};
        }
        require(",N");
        return parse_shape();
    }

    RangeNeighbourhood parse_shape()
    {
        if (scanner_.peek() == '@' || scanner_.peek() == 'w') {
            return parse_drawn_shape();
        }
        if (scanner_.peek() == 'l' || scanner_.peek() == 'g') {
            throw scanner_.unsupported(scanner_.peek() == 'l' ? "triangular neighbourhoods"
                                                              : "Gaussian neighbourhoods");
        }
        const std::size_t index = lower_case(range_shape_letters).find(scanner_.peek());
        if (index == std::string::npos) {
            throw scanner_.expected(
                fmt::format("a neighbourhood: one of {}, @ or W", range_shape_letters));
        }
        scanner_.advance();
        return {range_, range_shape_letters[index]};
    }

    RangeNeighbourhood parse_drawn_shape()
    {
        const RuleScanner start = scanner_;
        const bool weighted = scanner_.peek() == 'w';
        const std::size_t side = 2 * range_ + 1;
        const std::size_t cells = side * side;
        std::string digits;
        for (scanner_.advance(); hex_digit_symbols.find(scanner_.peek()) != std::string::npos &&
                                 digits.size() <= 2 * cells;
             scanner_.advance()) {
            digits += scanner_.peek();
        }
        if (weighted && digits.size() != cells && digits.size() != 2 * cells) {
            throw start.fault(fmt::format("at range {}, W takes {} or {} hexadecimal digits",
                                          range_, cells, 2 * cells));
        }
        if (!weighted && digits.size() != cells / 4) {
            throw start.fault(
                fmt::format("at range {}, @ takes {} hexadecimal digits", range_, cells / 4));
        }
        if (weighted && scanner_.peek() == ',') {
            throw scanner_.unsupported("state weights");
        }
        if (scanner_.peek() == 'l') {
            throw scanner_.unsupported("triangular neighbourhoods");
        }
        // H only asks a viewer to draw hexagons.
        const std::string spelling =
            (weighted ? "W" : "@") + digits + (scanner_.take('h') ? "H" : "");
        return {range_,
                weighted ? weights_from_digits(digits, digits.size() / cells)
                         : weights_from_bits(digits),
                spelling};
    }

    RuleScanner scanner_;
    int range_ = 1;
    int states_ = 2;
    RangeNotation notation_ = RangeNotation::hrot;
    std::vector<SumInterval> birth_;
    std::vector<SumInterval> survival_;
    HighestCount highest_birth_;
    HighestCount highest_survival_;
};

/// "R5," or "5,". A name such as "R2D2" does not start so.
bool starts_like_range_rule(RuleScanner scanner)
{
    scanner.take('r');
    const bool has_range = scanner.at_digit();
    while (scanner.at_digit()) {
        scanner.advance();
    }
    return has_range && scanner.peek() == ',';
}

Rule life_like_form(const RangeRule& rule)
{
    BlockTable table;
    unsigned counted = 0;
    for (unsigned block = 0; block < table.size(); ++block) {
        const bool live = (block & centre_bit) != 0;
        int sum = live ? rule.neighbourhood().weight({}) : 0;
        for (const Direction& direction : directions) {
            const Point offset = direction.offset();
            sum += (block & table_bit(offset)) != 0 ? rule.neighbourhood().weight(offset) : 0;
            counted |= rule.is_neighbour(offset) ? table_bit(offset) : 0;
        }
        table[block] = has_sum(live ? rule.sums().survival : rule.sums().birth, sum);
    }
    for (const Neighbourhood smaller : {Neighbourhood::von_neumann, Neighbourhood::hexagonal}) {
        if (counted == neighbour_bits(smaller)) {
            return life_like_rule(table, smaller, rule.states());
        }
    }
    return life_like_rule(table, Neighbourhood::moore, rule.states());
}

} // namespace

std::optional<Rule> parse_range_rule(std::string_view text, std::string_view body)
{
    const RuleScanner scanner(text, body);
    if (!starts_like_range_rule(scanner)) {
        return std::nullopt;
    }
    const auto rule = RangeRuleParser(scanner).parse();
    if (rule->decays() && rule->background() != Background::dead) {
        throw scanner.fault("a rule with more than two states cannot have B0");
    }
    return rule->range() == 1 ? life_like_form(*rule) : Rule(rule);
}

bool starts_hash_comment(std::string_view text, std::size_t at)
{
    if (text[at] != '#') {
        return false;
    }
    const std::string_view before = text.substr(0, at);
    return !(before.ends_with('N') || before.ends_with('n')) ||
           !trimmed(before.substr(0, at - 1)).ends_with(',');
}

} // namespace life
