#include "life/format/text/fields.hpp"

#include <array>
#include <charconv>
#include <cmath>

namespace life {

std::optional<Wide> take_whole_value(std::string_view& text)
{
    std::string_view rest = text;
    const bool quoted = take_prefix(rest, "\"");
    skip_line_spaces(rest);
    constexpr std::string_view typeset_minus = "\u2212";
    const bool negative = take_prefix(rest, typeset_minus);
    const char* const start = rest.data() + (rest.starts_with('+') ? 1 : 0);
    std::optional<Wide> value = take_integer(rest);
    if (value && (rest.starts_with('.') || rest.starts_with('e') || rest.starts_with('E'))) {
        constexpr double largest_exact = 1e15;
        double real = NAN;
        const char* const end = rest.data() + rest.size();
        rest = {std::from_chars(start, end, real).ptr, end};
        value = std::abs(real) < largest_exact && real == std::floor(real)
                    ? std::optional<Wide>(static_cast<Coord>(real))
                    : std::nullopt;
    }
    if (!value || (quoted && !take_prefix(rest, "\""))) {
        return std::nullopt;
    }
    text = rest;
    return negative ? -*value : *value;
}

std::optional<Wide> take_value_or_truth(std::string_view& text)
{
    if (take_prefix(text, "true")) {
        return 1;
    }
    return take_prefix(text, "false") ? 0 : take_whole_value(text);
}

std::optional<Wide> field_value(std::string_view field)
{
    const std::optional<Wide> value = take_value_or_truth(field);
    return trimmed(field).empty() ? value : std::nullopt;
}

std::optional<Wide> take_liveness(std::string_view& text)
{
    if (const std::optional<Wide> value = take_value_or_truth(text)) {
        return value;
    }
    std::string_view word = text;
    const bool quoted = take_prefix(word, "\"");
    constexpr std::array words{"dead", "off", "no", "false", "alive", "live", "on", "yes", "true"};
    constexpr std::size_t first_live_word = 4;
    for (std::size_t index = 0; index < words.size(); ++index) {
        std::string_view rest = word;
        if (take_prefix(rest, words[index]) && (!quoted || take_prefix(rest, "\""))) {
            text = rest;
            return index >= first_live_word ? 1 : 0;
        }
    }
    return std::nullopt;
}

void split_fields(std::string_view line, char separator, std::vector<std::string_view>& fields)
{
    fields.clear();
    bool quoted = false;
    for (std::size_t start = 0, at = 0; at <= line.size(); ++at) {
        if (at < line.size() && (quoted || line[at] != separator)) {
            quoted = quoted != (line[at] == '"');
            continue;
        }
        if (at > start || separator != ' ') {
            fields.push_back(line.substr(start, at - start));
        }
        start = at + 1;
    }
}

std::string_view unquoted(std::string_view field)
{
    field = trimmed(field);
    const bool quoted =
        field.size() > 1 && (field[0] == '"' || field[0] == '\'') && field.back() == field[0];
    return quoted ? trimmed(field.substr(1, field.size() - 2)) : field;
}

std::optional<int> axis_named(std::string_view field)
{
    const std::string name = lower_case(unquoted(field).substr(0, 8));
    if (name == "x" || name == "col" || name == "cols" || name == "column" || name == "c") {
        return 0;
    }
    return name == "y" || name == "row" || name == "rows" || name == "r" ? std::optional(1)
                                                                         : std::nullopt;
}

bool names_liveness(std::string_view field)
{
    const std::string name = lower_case(unquoted(field).substr(0, 16));
    return name.ends_with("alive") || name == "live" || name == "state" || name == "value" ||
           name == "status" || name == "active" || name == "on";
}

bool starts_with_spreadsheet_error(std::string_view line)
{
    constexpr std::array errors{"#N/A", "#DIV/0!", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!"};
    return std::ranges::any_of(errors, [&](const char* error) { return line.starts_with(error); });
}

bool has_word(std::string_view line)
{
    return std::adjacent_find(line.begin(), line.end(), [](char a, char b) {
               return is_ascii_letter(a) && is_ascii_letter(b) && a != b;
           }) != line.end();
}

void PairReading::see(Wide first, Wide second)
{
    binary_ = binary_ && ((first | second) & ~Wide{1}) == 0;
    if (binary_) {
        const unsigned pair = 1U << static_cast<unsigned>(2 * first + second);
        repeats_ = repeats_ || (seen_ & pair) != 0;
        seen_ |= pair;
    }
}

std::string PairReading::warning(bool read_as_list)
{
    return read_as_list ? "two columns of 0 and 1 were read as a list of x,y; for a picture, add a "
                          "third column of 0"
                        : "two columns of 0 and 1 were read as a picture; for a list of cells, "
                          "name the columns x and y";
}

} // namespace life
