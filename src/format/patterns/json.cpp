#include "life/format/read_context.hpp"
#include "life/format/text/fields.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>
#include <utility>

namespace life {

// JSON that holds rows of 0 and 1, or cells as pairs or as objects. It is scanned here and not by a
// JSON library, which would refuse the tuples and arrays that Python and NumPy print. No tree is
// built, so a large file keeps to the memory limit.
namespace {

void skip_json_gaps(std::string_view& text) { skip_any_of(text, " \t\n,"); }

/// Removes an opening bracket, and gives the one that closes it, or 0.
char take_opener(std::string_view& text)
{
    skip_json_gaps(text);
    const std::size_t kind =
        text.empty() ? std::string_view::npos : std::string_view("[({").find(text[0]);
    if (kind == std::string_view::npos) {
        return 0;
    }
    text.remove_prefix(1);
    return "])}"[kind];
}

/// Removes a quoted string, and returns its content with the escapes still in it.
std::optional<std::string_view> take_json_string(std::string_view& text)
{
    skip_json_gaps(text);
    if (!text.starts_with('"') && !text.starts_with('\'')) {
        return std::nullopt;
    }
    for (std::size_t at = 1; at < text.size(); at += text[at] == '\\' ? 2 : 1) {
        if (text[at] == text[0]) {
            const std::string_view inside = text.substr(1, at - 1);
            text.remove_prefix(at + 1);
            return inside;
        }
    }
    return std::nullopt;
}

/// Decodes the escapes in a string. If it is not valid JSON, it is returned unchanged.
std::string unescaped_json(std::string_view inside)
{
    const auto parsed = nlohmann::json::parse(fmt::format("\"{}\"", inside), nullptr, false);
    return parsed.is_string() ? parsed.get<std::string>() : std::string(inside);
}

/// Whether a bracket opens a row, a pair or a cell's object.
bool starts_json_group(std::string_view text)
{
    if (take_opener(text) == 0) {
        return false;
    }
    skip_json_gaps(text);
    if (take_value_or_truth(text)) {
        return text.find_first_of(", \n])") == 0;
    }
    return take_json_string(text) && take_prefix(text, ":");
}

bool starts_json_table(std::string_view text)
{
    if (take_opener(text) == 0) {
        return false;
    }
    // Rows whose very first value is bad should still get an error that points at it.
    skip_json_gaps(text);
    return starts_json_group(text) ||
           (text.starts_with('[') && text.substr(0, 16).find(',') != std::string_view::npos);
}

std::string_view after_json_comments(std::string_view text)
{
    for (text = trimmed(text); text.starts_with("//") || text.starts_with('#');
         text = trimmed(text)) {
        take_line(text);
    }
    return text;
}

bool is_json_pattern(std::string_view text)
{
    text = after_json_comments(text);
    if (starts_json_table(text)) {
        return true;
    }
    // A wrapping object, or groups with no bracket around them.
    return starts_json_group(text) &&
           text.find_first_of("[({", text.find_first_of("[({") + 1) != std::string_view::npos;
}

class JsonPatternReader {
public:
    JsonPatternReader(std::string_view text, ReadContext& context)
        : rest_(after_json_comments(text)), context_(context)
    {
    }

    void read()
    {
        if (starts_json_table(rest_)) {
            read_table(take_opener(rest_));
        } else if (starts_wrapper()) {
            read_wrapper();
        } else {
            read_table(0);
        }
        skip_any_of(rest_, " \t\n,;");
        if (!rest_.empty()) {
            throw context_.expected(rest_, "the end of the text after the cells");
        }
    }

private:
    /// A table is read twice. The survey finds out whether its groups are cells or rows, and the
    /// second pass adds them.
    enum class Pass { survey, cells, rows };

    /// Whether the text starts with an object that wraps the table, and not with the first of
    /// several objects that are each a cell.
    bool starts_wrapper()
    {
        const std::string_view start = rest_;
        bool wraps = false;
        if (take_opener(rest_) == '}') {
            skip_value(1);
            wraps = !starts_json_group(rest_);
        }
        rest_ = start;
        return wraps;
    }

    /// If `closer` comes next, removes it and returns true. A `closer` of 0 stands for the end of
    /// the text.
    bool closes(char closer)
    {
        skip_json_gaps(rest_);
        context_.pace(rest_);
        if (rest_.empty()) {
            if (closer != 0) {
                throw context_.fault(rest_,
                                     fmt::format("the text ends before its closing '{}'", closer));
            }
            return true;
        }
        const bool closed = closer != 0 && rest_[0] == closer;
        rest_.remove_prefix(closed ? 1 : 0);
        return closed;
    }

    std::string take_key()
    {
        const auto key = take_json_string(rest_);
        if (!key || !take_prefix(rest_, ":")) {
            throw context_.expected(rest_, "a name in quotes and ':'");
        }
        skip_json_gaps(rest_);
        return lower_case(leading_text(*key, 16));
    }

    void skip_value(std::size_t depth = 0)
    {
        do {
            if (closes(0)) {
                throw context_.fault(rest_, "the text ends before its closing bracket");
            }
            if (take_opener(rest_) != 0) {
                ++depth;
            } else if (!take_json_string(rest_)) {
                if (rest_[0] == '"' || rest_[0] == '\'') {
                    throw context_.fault(rest_, "this quote is never closed");
                }
                // What is left is a bare word or number, or else a closing bracket.
                if (take_until(rest_, " \t\n,[](){}\"'").empty()) {
                    depth -= depth != 0 ? 1 : 0;
                    rest_.remove_prefix(1);
                }
            }
        } while (depth != 0);
    }

    void read_wrapper()
    {
        const std::string_view start = rest_;
        take_opener(rest_);
        bool has_table = false;
        while (!closes('}')) {
            const std::string key = take_key();
            if (rest_.starts_with('[') && starts_json_table(rest_)) {
                if (std::exchange(has_table, true)) {
                    throw context_.fault(rest_,
                                         "this is a second list; keep only the one with the cells");
                }
                read_table(take_opener(rest_));
            } else if (const auto text = take_json_string(rest_)) {
                read_text_member(key, *text);
            } else {
                skip_value();
            }
        }
        if (!has_table) {
            throw context_.fault(trimmed(start),
                                 "no pattern found: the object holds no list of rows or of cells");
        }
    }

    void read_text_member(const std::string& key, std::string_view text)
    {
        if (key == "rule") {
            const std::string rule = unescaped_json(text);
            context_.set_rule(rule == text ? text : rule, text);
        } else if (key == "name") {
            context_.set_name(unescaped_json(text));
        } else if (key == "author") {
            context_.set_author(unescaped_json(text));
        }
    }

    void read_table(char closer)
    {
        const std::string_view start = rest_;
        read_groups(closer, Pass::survey);
        const bool is_list = all_pairs_ && pairs_.is_list();
        if (all_pairs_ && has_numbers_ && pairs_.is_doubtful()) {
            context_.warn(PairReading::warning(is_list));
        }
        rest_ = start;
        read_groups(closer, is_list ? Pass::cells : Pass::rows);
    }

    void read_groups(char closer, Pass pass)
    {
        for (Wide y = 0; !closes(closer); ++y) {
            context_.options().budget.check();
            const std::string_view start = rest_;
            const char group_closer = take_opener(rest_);
            if (group_closer == 0) {
                throw context_.expected(rest_, "'[' to start a row or a cell");
            }
            if (std::string_view key = rest_; group_closer == '}' && take_json_string(key)) {
                read_cell_object(start, pass);
            } else {
                read_numbers(start, group_closer, y, pass);
            }
        }
    }

    Wide take_value()
    {
        const std::optional<Wide> value = take_value_or_truth(rest_);
        if (!value) {
            throw context_.expected(rest_, "a whole number");
        }
        return *value;
    }

    void read_numbers(std::string_view start, char closer, Wide y, Pass pass)
    {
        WidePoint pair;
        Wide x = 0;
        for (; !closes(closer); ++x) {
            const std::string_view at = rest_;
            const Wide value = take_value();
            (x == 0 ? pair.x : pair.y) = value;
            if (pass == Pass::rows && value == 1) {
                context_.add_run({x, y}, 1, 1, at);
            } else if (pass == Pass::rows && value != 0) {
                throw context_.fault(
                    at, "expected rows of 0 and 1, or else two numbers for every cell");
            }
        }
        if (pass == Pass::cells) {
            context_.add_run(pair, 1, 1, start);
        } else if (pass == Pass::survey) {
            has_numbers_ = true;
            all_pairs_ = all_pairs_ && x == 2;
            pairs_.see(pair.x, pair.y);
        }
    }

    void read_cell_object(std::string_view start, Pass pass)
    {
        std::array<std::optional<Wide>, 2> axes;
        bool live = true;
        while (!closes('}')) {
            const std::string key = take_key();
            if (const std::optional<int> axis = axis_named(key)) {
                axes[*axis] = take_value();
            } else if (names_liveness(key)) {
                const std::optional<Wide> value = take_liveness(rest_);
                live = (value ? *value : take_value()) != 0;
            } else {
                if (!std::exchange(warned_of_key_, true)) {
                    context_.warn(fmt::format("each cell's '{}' was ignored", printable(key)));
                }
                skip_value();
            }
        }
        const auto [x, y] = axes;
        if (!x || !y) {
            throw context_.fault(start, R"(expected a cell such as {"x": 3, "y": 4})");
        }
        if (live && pass != Pass::survey) {
            context_.add_run({*x, *y}, 1, 1, start);
        }
    }

    std::string_view rest_;
    ReadContext& context_;
    PairReading pairs_;
    bool all_pairs_ = true;
    bool has_numbers_ = false;
    bool warned_of_key_ = false;
};

} // namespace

const FileFormat json_format{
    .name = "JSON",
    .recognise = {.layout = is_json_pattern},
    .read = [](auto text, ReadContext& context) { JsonPatternReader(text, context).read(); },
};

} // namespace life
