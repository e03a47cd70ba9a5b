#pragma once

#include "life/core/error.hpp"
#include "life/rule/table/rule_tree.hpp"

#include <optional>
#include <string_view>

namespace life {

/// One section of a rule file, read line by line. Every string_view that it returns or is given
/// points into the file's text, which is how fault() finds the line and column.
class RuleSection {
public:
    /// `text` starts with the line that names the section.
    RuleSection(std::string_view file, std::string_view text);

    /// Such as "@TABLE".
    std::string_view heading() const { return heading_; }
    /// The next line that holds anything, without its comment or the spaces around it.
    std::optional<std::string_view> next_line();

    Error fault(std::string_view at, std::string_view message) const
    {
        return Error(message, place_in(file_, at));
    }
    /// Throws Error, naming `what`, unless the word is a number from `least` to `most`.
    unsigned number(std::string_view word, std::string_view what, unsigned least,
                    unsigned most) const;

private:
    std::string_view file_;
    std::string_view heading_;
    std::string_view rest_;
};

/// Removes the first word from a line, with the spaces and `separators` before it, and returns the
/// word. Returns "" if there is none.
std::string_view take_rule_word(std::string_view& line, std::string_view separators = "");

/// Nothing unless the word is all digits. A number that is too large becomes UINT_MAX.
std::optional<unsigned> rule_number(std::string_view word);

// These throw Error.
RuleTree read_table_section(RuleSection section);
RuleTree read_tree_section(RuleSection section);

} // namespace life
