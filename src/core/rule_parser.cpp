#include "life/core/rule.hpp"
#include "life/core/rule_notation.hpp"
#include "life/core/rule_scanner.hpp"
#include "life/core/text.hpp"

#include <fmt/core.h>

#include <array>

namespace life {
namespace {

constexpr std::array<NamedRule, 14> rule_names{{
    {"Life", "B3/S23"},
    {"Conway's Life", "B3/S23"},
    {"HighLife", "B36/S23"},
    {"Seeds", "B2/S"},
    {"Day and Night", "B3678/S34678"},
    {"Life without Death", "B3/S012345678"},
    {"Diamoeba", "B35678/S5678"},
    {"Replicator", "B1357/S1357"},
    {"Morley", "B368/S245"},
    {"2x2", "B36/S125"},
    {"Anneal", "B4678/S35678"},
    {"Maze", "B3/S12345"},
    {"Brian's Brain", "/2/3"},
    {"Star Wars", "345/2/4"},
}};

/// "Day & Night" and "day-and-night" both become "dayandnight".
std::string rule_name_key(std::string_view name)
{
    std::string key;
    for (const char letter : lower_case(name)) {
        if (letter == '&') {
            key += "and";
        } else if (std::string_view(" \t-_'").find(letter) == std::string_view::npos) {
            key += letter;
        }
    }
    return key;
}

std::string_view before_grid(std::string_view text)
{
    std::string_view body = text.substr(0, text.find(':'));
    while (body.ends_with(' ') || body.ends_with('\t')) {
        body.remove_suffix(1);
    }
    return body;
}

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

std::string_view without_markings(std::string_view body)
{
    // Map data may itself end in one of the suffixes.
    if (const auto data = after_map_prefix(body); data && map_neighbourhood(data->size())) {
        return body;
    }
    for (const std::string_view suffix : {"history", "super"}) {
        if (body.size() > suffix.size() && lower_case(body).ends_with(suffix)) {
            return body.substr(0, body.size() - suffix.size());
        }
    }
    return body;
}

Rule parse_map_rule(std::string_view text, std::string_view data)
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
    return {decode_map(digits, *neighbourhood, generations), *neighbourhood, states};
}

/// Whether the text starts as a list rule does, and not as a name such as "Banks-I".
bool starts_like_list_rule(RuleScanner scanner)
{
    if (scanner.take('g')) {
        return scanner.at_digit();
    }
    while (scanner.take('b') || scanner.take('s')) {
    }
    return scanner.done() || scanner.peek() < 'a' || scanner.peek() > 'z';
}

Error unsupported_rule(std::string_view text, RuleScanner scanner)
{
    const char first = scanner.peek();
    scanner.advance();
    std::string_view reason = "it is not a known name, and rule tables are not supported";
    if (first == 'r' && scanner.at_digit()) {
        reason = "Larger than Life rules are not supported";
    } else if (first == 'w' && scanner.at_digit()) {
        reason = "Wolfram's one-dimensional rules are not supported";
    }
    return Error(fmt::format("unsupported rule {}: {}", quoted_rule(text), reason),
                 {.column = 1, .text = std::string(text)});
}

Rule parse_rule_body(std::string_view text, std::string_view body)
{
    const RuleScanner scanner(text, body);
    if (scanner.done()) {
        throw scanner.expected("a rule such as B3/S23");
    }
    const std::string key = rule_name_key(body);
    for (const NamedRule& named : rule_names) {
        if (key == rule_name_key(named.name)) {
            return parse_list_rule({named.spelling, named.spelling});
        }
    }
    if (const std::optional<std::string_view> data = after_map_prefix(body)) {
        return parse_map_rule(text, *data);
    }
    if (!starts_like_list_rule(scanner)) {
        throw unsupported_rule(text, scanner);
    }
    return parse_list_rule(scanner);
}

} // namespace

Rule parse_rule(std::string_view text)
{
    const std::string_view body = without_markings(before_grid(text));
    Rule rule = parse_rule_body(text, body);
    if (rule.states > 2 && rule.has_b0()) {
        throw RuleScanner(text, body).fault("a Generations rule cannot have B0");
    }
    if (rule.states > 2 && has_markings(text)) {
        throw RuleScanner(text, body).fault("History and Super need a two-state rule");
    }
    if (const std::size_t colon = text.find(':'); colon != std::string_view::npos) {
        rule.grid = parse_grid({text, text.substr(colon + 1)});
    }
    return rule;
}

bool has_markings(std::string_view rule_text)
{
    const std::string_view body = before_grid(rule_text);
    return without_markings(body).size() != body.size();
}

std::span<const NamedRule> named_rules() { return rule_names; }

} // namespace life
