#include "life/console/parsing/arguments.hpp"

#include "life/core/quadrant.hpp"
#include "life/core/text.hpp"
#include "life/format/patterns/apgcode.hpp"

#include <fmt/format.h>

#include <charconv>
#include <utility>

namespace life {
namespace {

std::string found_text(std::string_view field)
{
    return field.empty() ? "found nothing" : fmt::format("found '{}'", field);
}

std::string bound_text(Coord bound)
{
    if (bound == max_coord || bound == min_coord) {
        return bound == max_coord ? "2^62" : "-2^62-1";
    }
    return std::to_string(bound);
}

} // namespace

std::string Arguments::peek() const { return empty() ? "" : lower_case(words_[next_].text); }

bool Arguments::next_is_number() const
{
    return !empty() && words_[next_].text.find_first_of("0123456789+-.({[,") == 0;
}

bool Arguments::next_is_cell() const
{
    return next_is_number() && !words_[next_].quoted && peek().find(',') != std::string::npos;
}

bool Arguments::take(std::string_view keyword)
{
    const bool matches = !empty() && peek() == keyword;
    if (matches) {
        taken_ = next_++;
    }
    return matches;
}

const Word& Arguments::advance(std::string_view what)
{
    if (empty()) {
        const std::size_t column = words_[std::max<std::size_t>(next_, 1) - 1].end + 2;
        throw Error(fmt::format("expected {}", what),
                    {line_.source, line_.line, column, line_.text + ' '});
    }
    taken_ = next_++;
    return words_[taken_];
}

std::string Arguments::word(std::string_view what) { return advance(what).text; }

std::size_t Arguments::choice(std::span<const std::string_view> keywords)
{
    const std::vector<std::string> names(keywords.begin(), keywords.end());
    const std::string what = alternatives_text(names);
    const std::string given = lower_case(word(what));
    const auto found = std::find(names.begin(), names.end(), given);
    if (found == names.end()) {
        fail(fmt::format("expected {}, {}", what, found_text(given)));
    }
    return found - names.begin();
}

std::string Arguments::rest(std::string_view what)
{
    const Word& first = advance(what);
    if (empty()) {
        return first.text;
    }
    // Among other words, as in a comment, single quotes are a part of the text.
    const auto spelling = [&](const Word& part) {
        const bool in_singles = part.quoted && line_.text[part.begin] == '\'';
        return in_singles ? line_.text.substr(part.begin, part.end - part.begin) : part.text;
    };
    std::string text = spelling(first);
    for (; next_ < end_; ++next_) {
        const std::size_t gap = words_[next_ - 1].end;
        text += line_.text.substr(gap, words_[next_].begin - gap) + spelling(words_[next_]);
    }
    return text;
}

std::string Arguments::rest_of_line(std::string_view what)
{
    const Word& first = advance(what);
    const std::size_t end = words_[end_ - 1].end;
    const bool alone = std::exchange(next_, end_) == end_;
    return alone ? first.text : line_.text.substr(first.begin, end - first.begin);
}

std::string Arguments::path(std::string_view what)
{
    std::string text = rest(what);
    // Bare, it would be standard input.
    if (text == "-" && words_[taken_].quoted) {
        return "./-";
    }
    if (text == "-" || text.empty() || text.find('\0') != std::string::npos) {
        fail(fmt::format("expected {}, found '{}'", what, text));
    }
    if (is_web_address(text) && !is_object_address(text)) {
        fail(web_address_error(text).what());
    }
    return text;
}

Point Arguments::cell()
{
    advance("a cell, such as 1,0,0");
    return parse_cell(true);
}

Point Arguments::quadrant_cell()
{
    advance("a cell, such as 1,0,0");
    return parse_cell(false);
}

std::optional<Point> Arguments::trailing_cell()
{
    if (end_ - next_ < 2) {
        return std::nullopt;
    }
    const Word& last = words_[end_ - 1];
    if (last.quoted || last.text.find(',') == std::string::npos ||
        last.text.find_first_of("0123456789+-") != 0) {
        return std::nullopt;
    }
    taken_ = --end_;
    return parse_cell(true);
}

std::optional<std::size_t> Arguments::trailing_choice(std::span<const std::string_view> keywords)
{
    if (end_ - next_ < 2 || words_[end_ - 1].quoted) {
        return std::nullopt;
    }
    const auto found = std::ranges::find(keywords, lower_case(words_[end_ - 1].text));
    if (found == keywords.end()) {
        return std::nullopt;
    }
    taken_ = --end_;
    return found - keywords.begin();
}

std::optional<Coord> Arguments::trailing_number(std::string_view what, Coord least, Coord most,
                                                std::string_view openers)
{
    if (empty()) {
        return std::nullopt;
    }
    const Word& last = words_[end_ - 1];
    if (last.quoted || last.text.find_first_of(openers) != 0 ||
        last.text.find_first_not_of("0123456789+-e^") != std::string::npos) {
        return std::nullopt;
    }
    taken_ = --end_;
    return parse_number(last.text, what, least, most);
}

Arguments Arguments::trailing_clause(std::initializer_list<std::string_view> keywords)
{
    Arguments clause = *this;
    while (!clause.empty() &&
           (words_[clause.next_].quoted || std::ranges::count(keywords, clause.peek()) == 0)) {
        ++clause.next_;
    }
    end_ = clause.next_;
    return clause;
}

std::vector<std::string> Arguments::list(std::string_view what)
{
    const bool quoted = !empty() && words_[next_].quoted;
    const std::string text = rest(what);
    if (quoted) {
        return {text};
    }
    std::vector<std::string> names = strings_of(split(text, ','), trimmed);
    if (std::ranges::count(names, "") != 0) {
        fail(fmt::format("expected {} on each side of a comma", what));
    }
    return names;
}

Point Arguments::parse_cell(bool allow_signed) const
{
    const std::string& text = words_[taken_].text;
    const auto fields = split(text, ',');
    if (fields.size() == 2 && allow_signed) {
        return {parse_number(fields[0], "x", min_coord, max_coord),
                parse_number(fields[1], "y", min_coord, max_coord)};
    }
    if (fields.size() != 3) {
        fail(fmt::format("expected three numbers, quadrant,x,y (such as 1,0,0), {}",
                         found_text(text)),
             fields.size() > 3 ? fields[3].data() - text.data() - 1 : text.size());
    }
    return to_point({static_cast<int>(parse_number(fields[0], "a quadrant", 1, 4)),
                     parse_number(fields[1], "x", 0, max_coord),
                     parse_number(fields[2], "y", 0, max_coord)});
}

/// `field` must lie within the word that was taken last.
Coord Arguments::parse_number(std::string_view field, std::string_view what, Coord least,
                              Coord most) const
{
    field = trimmed(field);
    const bool negative = field.starts_with('-');
    const auto size = Count::parse(field.substr(negative || field.starts_with('+') ? 1 : 0));
    const Wide value = size ? Wide{size->saturated()} * (negative ? -1 : 1) : 0;
    if (!size || value < least || value > most) {
        const bool vast = value > max_coord || value < min_coord;
        fail(fmt::format("{}expected {} from {} to {}, {}", vast ? "the number is too large: " : "",
                         what, bound_text(least), bound_text(most), found_text(field)),
             field.data() - words_[taken_].text.data());
    }
    return static_cast<Coord>(value);
}

Count Arguments::count(std::string_view what)
{
    const std::string text = word(what);
    auto value = Count::parse(text);
    if (!value) {
        fail(count_limit_fault(text).value_or(
            fmt::format("expected {}, such as 100, 1e9 or 2^40, {}", what, found_text(text))));
    }
    return *value;
}

Coord Arguments::number(std::string_view what, Coord least, Coord most)
{
    const Word& given =
        advance(fmt::format("{} from {} to {}", what, bound_text(least), bound_text(most)));
    return parse_number(given.text, what, least, most);
}

double Arguments::percent()
{
    const std::string text = word("a percentage");
    const char* last = text.data() + text.size() - (text.ends_with('%') ? 1 : 0);
    double value = -1;
    const bool whole = std::from_chars(text.data(), last, value).ptr == last;
    const bool possible = value >= 0 && value <= 100;
    if (!whole || !possible) {
        fail("expected a percentage from 0 to 100, " + found_text(text));
    }
    return value;
}

Point Arguments::size()
{
    const std::string_view text = advance("a size, such as 40x20").text;
    const std::size_t times = text.find_first_of("xX");
    if (times == std::string_view::npos) {
        fail("expected a size, such as 40x20, " + found_text(text));
    }
    return {parse_number(text.substr(0, times), "a width", 1, max_coord),
            parse_number(text.substr(times + 1), "a height", 1, max_coord)};
}

void Arguments::expect_end()
{
    if (!empty()) {
        fail("expected the end of the command, " + found_text(word("")) +
             " (';' separates commands)");
    }
}

void Arguments::fail(std::string_view message, std::size_t offset) const
{
    const Word& at = words_[taken_];
    throw Error(message,
                {line_.source, line_.line, at.begin + (at.quoted ? 0 : offset) + 1, line_.text});
}

} // namespace life
