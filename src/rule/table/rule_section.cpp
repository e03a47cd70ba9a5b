#include "life/rule/table/rule_section.hpp"

#include "life/core/text.hpp"
#include "life/core/work_scope.hpp"

#include <algorithm>
#include <charconv>
#include <fmt/format.h>
#include <limits>

namespace life {

RuleSection::RuleSection(std::string_view file, std::string_view text)
    : file_(file), heading_(text.substr(0, text.find_first_of(" \t\r\n#"))),
      rest_(text.substr(std::min(text.find('\n'), text.size())))
{
}

std::optional<std::string_view> RuleSection::next_line()
{
    while (!rest_.empty()) {
        WorkScope::check();
        std::string_view line = take_raw_line(rest_);
        line = trimmed(line.substr(0, line.find('#')));
        if (!line.empty()) {
            return line;
        }
    }
    return std::nullopt;
}

unsigned RuleSection::number(std::string_view word, std::string_view what, unsigned least,
                             unsigned most) const
{
    const std::optional<unsigned> value = rule_number(word);
    if (!value || *value < least || *value > most) {
        throw fault(word,
                    fmt::format("expected {} from {} to {}, found {}", what, least, most,
                                word.empty() ? "the end of the line" : fmt::format("'{}'", word)));
    }
    return *value;
}

std::string_view take_rule_word(std::string_view& line, std::string_view separators)
{
    const auto separates = [&](char c) {
        return c == ' ' || c == '\t' || c == '\r' || std::ranges::count(separators, c) != 0;
    };
    const auto* const start = std::find_if_not(line.begin(), line.end(), separates);
    const std::string_view word(start, std::find_if(start, line.end(), separates));
    line = {word.end(), line.end()};
    return word;
}

std::optional<unsigned> rule_number(std::string_view word)
{
    unsigned value = std::numeric_limits<unsigned>::max();
    if (word.empty() || std::from_chars(word.begin(), word.end(), value).ptr != word.end()) {
        return std::nullopt;
    }
    return value;
}

} // namespace life
