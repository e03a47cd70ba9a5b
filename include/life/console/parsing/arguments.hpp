#pragma once

#include "life/console/parsing/script.hpp"
#include "life/core/count.hpp"
#include "life/core/geometry.hpp"

#include <initializer_list>
#include <span>

namespace life {

/// Who a line comes from. A person at a terminal may leave more unsaid.
enum class Author { script, person };

/// The words of one command, taken from left to right. `what` names the thing that is expected.
/// Each function throws an Error that points at the word at fault.
class Arguments {
public:
    /// Both must outlive this.
    Arguments(const Statement& words, const Place& line, Author author = Author::script)
        : words_(words), line_(line), author_(author), end_(words.size())
    {
    }

    bool from_person() const { return author_ == Author::person; }
    bool empty() const { return next_ == end_; }
    /// The next word in lower case, or "".
    std::string peek() const;
    bool next_is_number() const;
    /// Whether the next word has the form of a cell, and is not in quotes as a name may be.
    bool next_is_cell() const;
    /// Takes the next word if it is this one.
    bool take(std::string_view keyword);

    std::string word(std::string_view what);
    /// The index of the next word among the keywords.
    std::size_t choice(std::span<const std::string_view> keywords);
    std::size_t choice(std::initializer_list<std::string_view> keywords)
    {
        return choice(std::span(keywords));
    }
    /// Nothing if there are no more words.
    std::optional<bool> on_or_off()
    {
        return empty() ? std::nullopt : std::optional(choice({"on", "off"}) == 0);
    }
    /// All that is left, as it was typed, so that a name with spaces needs no quotes.
    std::string rest(std::string_view what);
    /// The same for a command within this one, so its quotes stay, unless they hold all of it.
    std::string rest_of_line(std::string_view what);
    /// As rest(), if it can be a file's name.
    std::string path(std::string_view what);

    /// Q,X,Y or signed X,Y.
    Point cell();
    /// Nothing if there are no more words.
    std::optional<Point> optional_cell() { return empty() ? std::nullopt : std::optional(cell()); }
    Point quadrant_cell();
    /// Takes the last word if it has the form of a cell, and is not the only word.
    std::optional<Point> trailing_cell();
    /// Takes the last word if it is one of these, and not the only word. Gives its index.
    std::optional<std::size_t> trailing_choice(std::span<const std::string_view> keywords);
    /// Takes the last word if it starts with one of `openers` and is no cell or file name.
    std::optional<Coord> trailing_number(std::string_view what, Coord least, Coord most,
                                         std::string_view openers = "0123456789+-");

    /// Takes the words from the first of these keywords on, to be read by themselves.
    Arguments trailing_clause(std::initializer_list<std::string_view> keywords);
    /// As rest(), but unless it is in quotes, commas divide it into several names.
    std::vector<std::string> list(std::string_view what);
    Count count(std::string_view what);
    Coord number(std::string_view what, Coord least, Coord most);
    double percent();
    /// WxH, as a Point.
    Point size();

    void expect_end();
    /// Points at the word that was taken last, `offset` bytes in.
    [[noreturn]] void fail(std::string_view message, std::size_t offset = 0) const;

private:
    const Word& advance(std::string_view what);
    Point parse_cell(bool allow_signed) const;
    Coord parse_number(std::string_view field, std::string_view what, Coord least,
                       Coord most) const;

    const Statement& words_;
    const Place& line_;
    Author author_;
    std::size_t next_ = 0;
    std::size_t end_;
    std::size_t taken_ = 0;
};

} // namespace life
