#include "life/format/patterns/rle.hpp"
#include "life/format/splitting.hpp"
#include "life/format/text/fields.hpp"

namespace life {
namespace {

/// The kind of pattern that a line starts. "!Name:" and "P1" may also occur in prose, so a picture
/// counts only if cells follow.
enum class PatternStart { none, rle, signature, picture };

PatternStart start_in(std::string_view line)
{
    if (is_rle_header(line)) {
        return PatternStart::rle;
    }
    if (std::string_view rest = line; (take_prefix(rest, "#life") && has_prefix(rest, "1.0")) ||
                                      has_prefix(line, "[m2]") ||
                                      (take_prefix(rest, "#mcell") && !has_word(rest))) {
        return PatternStart::signature;
    }
    return has_prefix(line, "!name:") || trimmed(line) == "P1" ? PatternStart::picture
                                                               : PatternStart::none;
}

/// Whether the line holds cells in one of the formats that have a signature.
bool is_line_of_cells(std::string_view line)
{
    return line.starts_with("#L ") ||
           (line.find_first_not_of("0123456789.*$Oo+-, \t") == std::string_view::npos &&
            line.find_first_not_of("+-, \t") != std::string_view::npos);
}

/// The start of the comment lines at the end of `above`. They begin with `mark`, and blank lines
/// may lie between them.
const char* start_of_comments(std::string_view above, std::string_view mark)
{
    const char* start = above.end();
    while (!above.empty()) {
        const std::string_view line = take_last_line(above);
        if (has_prefix(line, mark)) {
            start = line.begin();
        } else if (!trimmed(line).empty()) {
            break;
        }
    }
    return start;
}

/// If `above` ends in RLE without a header, returns where that starts, and otherwise null. It may
/// follow a label such as "Soup 12: ".
const char* start_of_bare_rle(std::string_view above)
{
    constexpr std::string_view symbols = "0123456789bo$";
    const char* start = above.end();
    const char* const end = start;
    while (!above.empty()) {
        const std::string_view line = trimmed(take_last_line(above));
        const std::size_t runs = line.find_last_not_of(symbols) + 1;
        if (line.find_first_of("bo$", runs) == std::string_view::npos && line.end() != end) {
            break;
        }
        if (runs == 0 || line.substr(0, runs).ends_with(": ")) {
            start = line.begin() + runs;
        }
        if (runs != 0) {
            break;
        }
    }
    const std::string_view runs(start, end);
    const bool has_cells = runs.find('o') != runs.npos && runs.find_first_not_of("bo") != runs.npos;
    return has_cells ? start : nullptr;
}

class MarkedPatternFinder {
public:
    explicit MarkedPatternFinder(std::string_view text) : text_(text), unclaimed_(text.begin()) {}

    std::vector<std::string_view> find(const Budget& budget)
    {
        // Every line that starts or ends a pattern has one of these.
        const auto is_mark = [](auto c) {
            return c == '=' || c == '#' || c == '!' || c == '[' || c == 'P';
        };
        for (std::string_view rest = text_; !rest.empty();) {
            budget.check();
            see(take_line_with(rest, is_mark));
        }
        close(text_.end());
        return std::move(found_);
    }

private:
    void see(std::string_view line)
    {
        if (const PatternStart kind = start_in(line); kind != PatternStart::none) {
            open(kind, line.begin());
            unclaimed_ = line.end();
        }
        if (has_prefix(line, "#") || line.find('!') == std::string_view::npos) {
            return;
        }
        if (open_ == PatternStart::rle) {
            close(line.end());
        } else if (const std::string_view runs = trimmed(line);
                   runs.ends_with('!') && runs[0] != '!') {
            if (const char* start =
                    start_of_bare_rle({std::min(unclaimed_, &runs.back()), &runs.back()})) {
                open(PatternStart::none, start);
                found_.emplace_back(start_, line.end());
                unclaimed_ = line.end();
            }
        }
    }

    void open(PatternStart kind, const char* at)
    {
        const std::string_view above(unclaimed_, at);
        const char* start = at;
        if (kind != PatternStart::signature) {
            start = start_of_comments(above, kind == PatternStart::picture ? "!" : "#");
        }
        // MCell's cells look like comments, so any open pattern but RLE may keep the lines up to
        // `at`. The new pattern gets only the comments that are left.
        close(open_ == PatternStart::rle ? start : at);
        // The first RLE starts at the top of the text, so that its "#" lines count even among
        // prose.
        const bool is_first = kind == PatternStart::rle && found_.empty();
        start_ = is_first ? text_.begin() : std::max(start, unclaimed_);
        open_ = kind;
    }

    /// Ends the open pattern, if there is one, no later than `limit`.
    void close(const char* limit)
    {
        if (open_ == PatternStart::none) {
            return;
        }
        const char* end = limit;
        if (open_ != PatternStart::rle) {
            end = unclaimed_;
            for (std::string_view below(end, limit); !below.empty() && end == unclaimed_;) {
                const std::string_view line = take_last_line(below);
                end = is_line_of_cells(line) ? line.end() : end;
            }
        }
        if (open_ != PatternStart::picture || end != unclaimed_) {
            found_.emplace_back(start_, end);
        }
        unclaimed_ = end;
        open_ = PatternStart::none;
    }

    std::string_view text_;
    std::vector<std::string_view> found_;
    /// The end of the open pattern's header, or if none is open, the end of the last pattern.
    const char* unclaimed_;
    /// The pattern whose end has yet to be found: its kind and its start.
    PatternStart open_ = PatternStart::none;
    const char* start_ = nullptr;
};

} // namespace

std::vector<std::string_view> marked_patterns(std::string_view text, const Budget& budget)
{
    return MarkedPatternFinder(text).find(budget);
}

} // namespace life
