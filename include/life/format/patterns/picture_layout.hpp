#pragma once

#include "life/core/budget.hpp"

#include <array>
#include <cstddef>
#include <optional>
#include <string_view>

namespace life {

/// Where in a text a picture in two symbols lies, and how it is drawn.
struct PictureLayout {
    struct Symbol {
        char32_t code = 0;
        std::size_t count = 0;
    };

    std::string_view title;
    /// From the first row to the last. Blank lines and comments may be among them.
    std::string_view rows;
    std::string_view footer;
    /// The commoner comes first. The code of one that is missing is 0.
    std::array<Symbol, 2> symbols;
    std::size_t height = 0;
    /// The number of symbols in the widest row, not counting blanks.
    std::size_t width = 0;
    bool rectangular = true;
    /// Whether a separator such as a comma stands between cells.
    bool separated = false;
    /// Whether the rows differ in their indentation, or have spaces within them.
    bool has_spaces = false;
    /// Whether every row could also be a cell as quadrant,x,y.
    bool resembles_cells = true;
    /// Set if a line in the title or footer looks like one more row, so that the picture must be
    /// damaged. It is where the error should point.
    std::optional<std::string_view> fault;

    bool has(char32_t symbol) const
    {
        return symbol != 0 && (symbol == symbols[0].code || symbol == symbols[1].code);
    }
    /// Whether the symbols' looks tell which is live, as those of '#' and '.' do.
    bool is_liveness_known() const;
    /// The symbol for a live cell, or 0 if there is none. If looks do not tell, it is the rarer.
    char32_t live_symbol() const;
};

/// Whether the line is a comment. One that starts with '#' may be a row drawn with '#' instead.
bool is_picture_comment(std::string_view line);

/// Nothing if the text does not end in a picture, or a picture and a few lines of words.
std::optional<PictureLayout> find_picture(std::string_view text, const Budget& budget = {});

} // namespace life
