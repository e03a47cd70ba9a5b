#include "life/format/text/symbol_row.hpp"

#include "life/format/text/fields.hpp"

namespace life {
namespace {

char32_t take_symbol(std::string_view& text)
{
    const char32_t symbol = take_character(text);
    // Chat programs add a variation selector to a square.
    if (text.starts_with("\ufe0f") || text.starts_with("\ufe0e")) {
        text.remove_prefix(3);
    }
    return symbol;
}

char32_t symbol_in_field(std::string_view field)
{
    field = unquoted(field);
    if (field.empty()) {
        return SymbolRow::blank;
    }
    std::string_view rest = field;
    if (const char32_t symbol = take_symbol(rest); rest.empty()) {
        return symbol;
    }
    const Wide value = field_value(field).value_or(-1);
    return value == 0 || value == 1 ? U'0' + static_cast<char32_t>(value) : SymbolRow::unreadable;
}

} // namespace

SymbolRow::SymbolRow(std::string_view line)
    : rest_(line.substr(0, line.find_last_not_of(" \t") + 1))
{
    // A tab is tried last as the separator, since it may be only indentation.
    constexpr std::size_t near = 256;
    const std::string_view start = rest_.substr(0, near);
    for (const char separator : {';', ',', '|', '\t'}) {
        if (start.find(separator) != std::string_view::npos) {
            separator_ = separator;
            break;
        }
    }
    const std::string_view inner = trimmed(start);
    if (separator_ == '\t' && inner.find('\t') == std::string_view::npos &&
        symbol_in_field(inner) == unreadable) {
        separator_ = 0;
    }
    // Values such as "1.0 0.0" and "True False" may be separated by spaces alone.
    const std::string_view first = inner.substr(0, inner.find(' '));
    if (separator_ == 0 && first.size() > 2 && first.size() < inner.size() &&
        first.find_first_not_of("01") != std::string_view::npos &&
        (symbol_in_field(first) | 1) == U'1') {
        separator_ = ' ';
    }
}

std::optional<char32_t> SymbolRow::next()
{
    if (rest_.empty()) {
        return std::nullopt;
    }
    if (separator_ == 0) {
        const char32_t symbol = take_symbol(rest_);
        return symbol == U'\t' ? blank : symbol;
    }
    if (separator_ == ' ') {
        skip_line_spaces(rest_);
    }
    const std::string_view field = rest_.substr(0, rest_.find(separator_));
    rest_.remove_prefix(std::min(field.size() + 1, rest_.size()));
    return symbol_in_field(field);
}

} // namespace life
