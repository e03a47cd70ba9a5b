#include "life/console/parsing/script.hpp"

#include "life/core/text.hpp"
#include "life/rule/range/parser.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace life {
namespace {

constexpr std::string_view word_blanks = " \t";

bool ends_statement(std::string_view line, std::size_t at)
{
    return line[at] == ';' || starts_hash_comment(line, at);
}

/// Whether the blanks at `position` lie beside a comma, and so are inside the word.
bool blanks_continue(std::string_view line, std::size_t position, const Word& word)
{
    const std::size_t after = line.find_first_not_of(word_blanks, position);
    return after != std::string_view::npos && !ends_statement(line, after) && !word.quoted &&
           (line[after] == ',' || line[position - 1] == ',');
}

bool is_one_of(std::string_view text, std::size_t at, std::string_view bytes)
{
    return at >= text.size() || bytes.find(text[at]) != std::string_view::npos;
}

/// Finds the quotes that close the quoted parts of one line.
class QuoteFinder {
public:
    explicit QuoteFinder(std::string_view line) : line_(line) {}

    /// Gives npos if no quoted part opens at `at`, or if it is never closed.
    std::size_t closing(std::size_t at)
    {
        if (line_[at] == '"') {
            return line_.find('"', at + 1);
        }
        if (line_[at] != '\'' || no_single_left_ || !is_one_of(line_, at - 1, " \t;\"")) {
            return std::string_view::npos;
        }
        do {
            at = line_.find('\'', at + 1);
        } while (at != std::string_view::npos && !is_one_of(line_, at + 1, " \t;#\""));
        no_single_left_ = at == std::string_view::npos;
        return at;
    }

private:
    std::string_view line_;
    /// Saves searching a long line again for each apostrophe in it.
    bool no_single_left_ = false;
};

/// Whether the word around this byte has an extension, as "4x4.rle" does.
bool is_in_file_name(std::string_view line, std::size_t at)
{
    constexpr std::size_t longest_name = 255;
    std::string_view rest = line.substr(at, longest_name);
    rest = rest.substr(0, rest.find_first_of(" \t;"));
    const std::size_t dot = rest.rfind('.');
    return dot < rest.size() - 1 && std::isalpha(static_cast<unsigned char>(rest[dot + 1])) != 0;
}

Word read_word(const Place& place, std::size_t begin, QuoteFinder& quotes)
{
    const std::string_view line = place.text;
    Word word{.begin = begin, .end = begin};
    while (word.end < line.size() && !ends_statement(line, word.end)) {
        const std::size_t at = word.end;
        if (const std::size_t closing = quotes.closing(at); closing != std::string_view::npos) {
            word.text += line.substr(at + 1, closing - at - 1);
            word.end = closing + 1;
            word.quoted = true;
        } else if (line[at] == '"') {
            throw Error("this quote is never closed",
                        {place.source, place.line, at + 1, place.text});
        } else if (word_blanks.find(line[at]) == std::string_view::npos) {
            word.text += line[word.end++];
        } else if (blanks_continue(line, at, word)) {
            word.end = line.find_first_not_of(word_blanks, at);
            word.text += line.substr(at, word.end - at);
        } else {
            break;
        }
    }
    return word;
}

/// In double quotes. Each double quote of its own goes between single ones.
std::string in_quotes(std::string_view text)
{
    std::string word = "\"";
    for (const char byte : text) {
        word += byte == '"' ? std::string_view(R"("'"'")") : std::string_view(&byte, 1);
    }
    return word + '"';
}

} // namespace

std::string tidied(std::string_view line)
{
    if (std::ranges::none_of(line,
                             [](unsigned char byte) { return byte >= 0x80 || byte == 0x1a; })) {
        return std::string(line);
    }
    using Swap = std::pair<std::string_view, std::string_view>;
    constexpr std::array<Swap, 9> swaps{{{"\ufeff", ""},
                                         {"\u200b", ""},
                                         {"\x1a", ""},
                                         {"\u00a0", " "},
                                         {"\u202f", " "},
                                         {"\u3000", " "},
                                         {"\u2212", "-"},
                                         {"\uff0c", ","},
                                         {"\u00d7", "x"}}};
    constexpr std::string_view opening_curl = "\u201c";
    constexpr std::string_view closing_curl = "\u201d";
    const std::size_t last_curl = line.rfind(closing_curl);
    QuoteFinder quotes(line);
    std::string tidy;
    for (std::size_t at = 0; at < line.size();) {
        const std::string_view rest = line.substr(at);
        const auto* swap = std::ranges::find_if(
            swaps, [&](const Swap& entry) { return rest.starts_with(entry.first); });
        if (const std::size_t closing = quotes.closing(at); closing != std::string_view::npos) {
            tidy += line.substr(at, closing + 1 - at);
            at = closing + 1;
        } else if ((rest.starts_with(opening_curl) || rest.starts_with(closing_curl)) &&
                   is_one_of(tidy, tidy.size() - 1, " \t;") && at < last_curl &&
                   last_curl != std::string_view::npos) {
            const std::size_t end = rest.find(closing_curl, opening_curl.size());
            tidy += in_quotes(rest.substr(opening_curl.size(), end - opening_curl.size()));
            at += end + closing_curl.size();
        } else if (swap != swaps.end() &&
                   (trimmed(swap->second).empty() || !is_in_file_name(line, at))) {
            tidy += swap->second;
            at += swap->first.size();
        } else {
            tidy += line[at++];
        }
    }
    return tidy;
}

std::vector<Statement> split_statements(const Place& place)
{
    const std::string_view line = place.text;
    std::vector<Statement> statements(1);
    QuoteFinder quotes(line);
    std::size_t position = 0;
    while ((position = line.find_first_not_of(word_blanks, position)) < line.size() &&
           line[position] != '#') {
        if (line[position] == ';') {
            statements.emplace_back();
            ++position;
        } else {
            position = statements.back().emplace_back(read_word(place, position, quotes)).end;
        }
    }
    std::erase_if(statements, [](const Statement& words) { return words.empty(); });
    return statements;
}

std::string as_word(std::string_view text)
{
    const bool plain = !text.empty() && text.find_first_of(" \t#;,\"") == std::string_view::npos &&
                       !text.starts_with('\'') && tidied(text) == text;
    return plain ? std::string(text) : in_quotes(text);
}

std::string typed_file_name(std::string_view typed)
{
    const std::string_view text = trimmed(typed);
    const bool has_quotes = text.size() >= 2 && (text.front() == '"' || text.front() == '\'') &&
                            text.front() == text.back();
    const std::string_view name = has_quotes ? text.substr(1, text.size() - 2) : text;
    // Bare, it would be standard input.
    return std::string(name == "-" ? "./-" : name);
}

void LineSplitter::feed(std::string_view bytes)
{
    for (const char byte : bytes) {
        if (byte == '\r' || (byte == '\n' && !after_return_)) {
            lines_.push_back(std::exchange(line_, {}));
        } else if (byte != '\n' && line_.size() <= longest_line) {
            line_ += byte;
        }
        after_return_ = byte == '\r';
    }
}

void LineSplitter::close()
{
    if (!line_.empty()) {
        lines_.push_back(std::exchange(line_, {}));
    }
}

std::optional<std::string> LineSplitter::next()
{
    if (lines_.empty()) {
        return std::nullopt;
    }
    std::string line = std::move(lines_.front());
    lines_.pop_front();
    return line;
}

std::vector<std::string> script_lines(std::string_view bytes, const std::string& path)
{
    refuse_utf16(bytes, path);
    return script_lines(bytes);
}

std::vector<std::string> script_lines(std::string_view text)
{
    LineSplitter splitter;
    splitter.feed(text);
    splitter.close();
    std::vector<std::string> lines;
    while (auto line = splitter.next()) {
        lines.push_back(std::move(*line));
    }
    return lines;
}

} // namespace life
