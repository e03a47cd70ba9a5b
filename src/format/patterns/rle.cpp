#include "life/format/patterns/rle.hpp"
#include "life/format/patterns/plaintext.hpp"
#include "life/format/text/directives.hpp"
#include "life/format/text/lines.hpp"
#include "life/format/writing.hpp"
#include "life/rule/range/parser.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace life {
namespace {

/// The text from the start of the header onwards, or an empty view if there is none.
std::string_view find_rle_header(std::string_view text)
{
    // Prose may start with "x =" too, so a line that goes on with a number comes first.
    std::string_view doubtful;
    while (!text.empty()) {
        const std::string_view start = text;
        std::string_view line = take_raw_line(text);
        if (take_prefix(line, "x") && take_prefix(line, "=")) {
            if (take_integer(line)) {
                return start;
            }
            doubtful = doubtful.empty() ? start : doubtful;
        }
    }
    return doubtful;
}

/// Whether a text without a header is RLE. Many words are made of RLE's letters ("stop", "START"),
/// so the rarer letters are accepted only in a row that ends with '$' or holds a count.
bool is_headerless_rle(std::string_view text)
{
    bool after_count = false;
    bool letters = false;
    bool rare_letters = false;
    bool counted_cells = false;
    bool counted_live = false;
    while (!text.empty()) {
        const std::string_view line = take_line(text);
        for (const char c : line.starts_with('#') ? std::string_view() : line) {
            if (c == '!' || (c == '$' && letters)) {
                return c == '$' || !rare_letters || counted_cells;
            }
            if (std::string_view("boBOAxy.").find(c) != std::string_view::npos) {
                letters = true;
            } else if (is_state_letter(c) || (c >= 'p' && c <= 'y')) {
                letters = rare_letters = true;
            } else if (!is_decimal_digit(c) && !is_line_space(c) && c != '$') {
                return false;
            }
            counted_cells |= after_count && c >= 'A';
            counted_live |= after_count && c == 'o';
            after_count = is_decimal_digit(c) || (after_count && c == '$');
        }
    }
    return counted_live && !rare_letters;
}

/// Removes "name =" from the front of a header's text, and returns the name in lower case.
std::optional<std::string> take_field_name(std::string_view& text)
{
    std::string_view rest = text;
    skip_line_spaces(rest);
    const std::string_view name(rest.begin(), std::ranges::find_if_not(rest, is_ascii_letter));
    rest.remove_prefix(name.size());
    if (name.empty() || !take_prefix(rest, "=")) {
        return std::nullopt;
    }
    text = rest;
    skip_line_spaces(text);
    return lower_case(name);
}

/// Whether cells follow on the header's line, as they do when a web page has joined the lines.
bool holds_cells(std::string_view header) { return header.find_first_of("$!") != header.npos; }

/// Removes the value of "rule =". A rule may hold commas and spaces, so it runs to the next field
/// or remark.
std::string_view take_header_rule(std::string_view& text)
{
    std::size_t end = 0;
    for (; end < text.size() && text[end] != '(' && !starts_hash_comment(text, end); ++end) {
        std::string_view after = text.substr(end + 1);
        if ((text[end] == ',' || text[end] == ';') && take_field_name(after)) {
            break;
        }
    }
    std::string_view rule = text.substr(0, end);
    if (holds_cells(rule)) {
        rule = take_until(text, " \t");
    } else {
        text.remove_prefix(end);
    }
    return rule.substr(0, rule.find_last_not_of(",; \t") + 1);
}

class RleReader {
public:
    explicit RleReader(ReadContext& context) : context_(context) {}

    void read(std::string_view text)
    {
        if (const std::string_view header = find_rle_header(text); !header.empty()) {
            for (std::string_view prose(text.data(), header.data()); !prose.empty();) {
                read_if_directive(take_line(prose));
            }
            has_header_ = true;
            text = read_header(header);
        }
        for (std::string_view rest = text; !rest.empty(); text = rest) {
            const std::string_view line = take_line(rest);
            if (!read_if_directive(line) && !line.empty()) {
                break;
            }
        }
        if (!ignored_rule_.empty() && !context_.has_rule() && !context_.options().rule) {
            context_.warn(
                fmt::format("'#R {}' was ignored: in RLE, '#r' or the header gives the rule",
                            printable(leading_text(ignored_rule_, 40))));
        }
        read_closing_notes(read_rle_body(text, corner(), RleDialect::golly, context_));
    }

private:
    /// Keeps the text after the cells as comments, up to any rule file. If another pattern follows,
    /// nothing is kept, since the text may be about either.
    void read_closing_notes(std::string_view text)
    {
        if (!find_rle_header(text).empty()) {
            return;
        }
        while (!text.empty()) {
            const std::string_view line = take_line(text);
            context_.pace(text);
            if (line.starts_with('@')) {
                return;
            }
            if (line.starts_with('#')) {
                context_.add_tagged_note(line);
            } else if (std::ranges::any_of(line, is_ascii_letter) || line.starts_with("[[") ||
                       line.starts_with("]]")) {
                context_.add_comment(line);
            }
        }
    }

    bool read_if_directive(std::string_view line)
    {
        context_.pace(line);
        if (!line.starts_with('#')) {
            return false;
        }
        if (take_prefix(line, "#cxrle")) {
            read_extension(line);
            return true;
        }
        past_extension_ = true;
        const auto [tag, text] = split_directive(line);
        if (tag == 'r') {
            context_.set_rule(text);
        } else if (tag != 'P' && tag != 'R') {
            context_.add_tagged_note(line);
        } else if (text.find('/') != std::string_view::npos) {
            ignored_rule_ = text;
        }
        return true;
    }

    void read_extension(std::string_view fields)
    {
        if (past_extension_) {
            if (!std::exchange(warned_of_extension_, true)) {
                context_.warn("'#CXRLE' was ignored, as in Golly: it must be the first '#' line");
            }
            return;
        }
        for (skip_line_spaces(fields); !fields.empty(); skip_line_spaces(fields)) {
            const std::optional<std::string> name = take_field_name(fields);
            if (name == "pos") {
                position_ = context_.take_point(fields);
                context_.expect_line_end(take_until(fields, " \t"));
            } else if (const std::string_view word = take_until(fields, " \t"); name == "gen") {
                context_.set_generation(word);
            }
        }
    }

    /// Returns the text after the header.
    std::string_view read_header(std::string_view text)
    {
        std::string_view after = text;
        std::string_view fields = take_line(after);
        while (const std::optional<std::string> name = take_field_name(fields)) {
            read_header_field(*name, fields);
            if (!take_prefix(fields, ",")) {
                take_prefix(fields, ";");
            }
        }
        skip_line_spaces(fields);
        if (fields.empty() || fields[0] == '(' || fields[0] == '#') {
            return after;
        }
        if (!holds_cells(fields)) {
            throw context_.expected(fields, "a header such as 'x = 3, y = 3, rule = B3/S23'");
        }
        return text.substr(fields.data() - text.data());
    }

    void read_header_field(const std::string& name, std::string_view& fields)
    {
        if (name == "x" || name == "y") {
            const std::optional<Wide> size = take_integer(fields);
            if (!size) {
                throw context_.expected(fields, "a size");
            }
            (name == "x" ? size_.x : size_.y) = *size;
        } else if (name == "rule" || name == "rules") {
            if (std::exchange(header_has_rule_, true)) {
                throw context_.fault(fields, "the header has a second rule");
            }
            if (const std::string_view rule = take_header_rule(fields); !rule.empty()) {
                context_.set_rule(rule);
            }
        } else {
            take_until(fields, ", \t");
        }
    }

    WidePoint corner() const
    {
        const Grid& grid = context_.grid();
        if (position_ || !has_header_ || !grid.bounded()) {
            return position_.value_or(WidePoint{});
        }
        const Rect area = grid.area();
        if (size_.x > 0 && size_.x <= area.width() && size_.y > 0 && size_.y <= area.height()) {
            return {-(size_.x / 2), -(size_.y / 2)};
        }
        return {-(grid.width / 2), -(grid.height / 2)};
    }

    ReadContext& context_;
    WidePoint size_;
    std::optional<WidePoint> position_;
    std::string_view ignored_rule_;
    bool has_header_ = false;
    bool header_has_rule_ = false;
    bool past_extension_ = false;
    bool warned_of_extension_ = false;
};

} // namespace

bool is_rle_header(std::string_view line)
{
    if (!take_prefix(line, "x") || !take_prefix(line, "=") || !take_integer(line)) {
        return false;
    }
    skip_any_of(line, " \t,;");
    return take_field_name(line) == "y";
}

const FileFormat rle_format{
    .name = "RLE",
    .extensions = {".rle"},
    .recognise = {
        .header = [](auto text) { return !find_rle_header(text).empty(); },
        .guess = [](auto text) { return !starts_as_plaintext(text) && is_headerless_rle(text); }},
    .read = [](auto text, ReadContext& context) { RleReader(context).read(text); },
    .write = write_rle,
    .golly_warning = far_position_warning,
};

} // namespace life
