#pragma once

#include "life/core/error.hpp"

#include <deque>
#include <optional>
#include <vector>

namespace life {

struct Word {
    /// Without its quotes. Spaces around commas do not end a word, and are kept.
    std::string text;
    /// Where it starts and ends in the line, in bytes from 0.
    std::size_t begin = 0;
    std::size_t end = 0;
    bool quoted = false;
};

using Statement = std::vector<Word>;

/// Undoes what editors and web pages do to a line: byte-order marks, odd spaces, curly quotes, and
/// signs such as U+00D7 for x. Quoted text is left as it is, and so are the signs in a file's name.
std::string tidied(std::string_view line);

/// The statements of the line in `place.text`. Throws Error for a double quote that is not closed.
///
/// A single quote is a quote only at the edges of a word or beside another quote, so an apostrophe
/// needs no care. Quoted parts that touch make one word.
std::vector<Statement> split_statements(const Place& place);

/// The text as it would be typed as one word, in quotes if it needs them.
std::string as_word(std::string_view text);

/// A file's name that was typed by itself, as in a picker, without its quotes if it has any.
std::string typed_file_name(std::string_view typed);

/// Cuts a script into lines as its bytes arrive. LF, CRLF and CR all end a line.
class LineSplitter {
public:
    static constexpr std::size_t longest_line = 16 << 20;

    void feed(std::string_view bytes);
    /// After this the unfinished last line counts too.
    void close();
    /// A line is cut off one byte past `longest_line`.
    std::optional<std::string> next();

private:
    bool after_return_ = false;
    std::string line_;
    std::deque<std::string> lines_;
};

/// All the lines of some text.
std::vector<std::string> script_lines(std::string_view text);
/// The same for the bytes of a file. Throws Error, naming the file, if they are UTF-16.
std::vector<std::string> script_lines(std::string_view bytes, const std::string& path);

} // namespace life
