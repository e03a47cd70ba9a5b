#pragma once

#include "life/core/quantities.hpp"
#include "life/core/text.hpp"
#include "life/game/play/settings.hpp"

#include <string>
#include <vector>

namespace life {

/// A run of text in one style. The text is safe to print.
struct Span {
    std::string text;
    Colour foreground = default_colour;
    Colour background = default_colour;
    bool bold = false;
};

using Line = std::vector<Span>;

std::string plain_text(const Line& line);
inline int line_length(const Line& line)
{
    return static_cast<int>(decode_utf8(plain_text(line)).size());
}

/// The characters of a frame around something.
struct BoxCharacters {
    char32_t across, down;
    /// North-west, north-east, south-west, south-east.
    std::array<char32_t, 4> corners;
};

constexpr BoxCharacters ascii_box{U'-', U'|', {U'+', U'+', U'+', U'+'}};
constexpr BoxCharacters unicode_box{U'─', U'│', {U'┌', U'┐', U'└', U'┘'}};

/// What a front end can show.
struct Surface {
    bool json = false;
    /// Output goes to a terminal, and not to a file or a pipe.
    bool terminal = false;
    bool full_screen = false;
    bool unicode = false;
    /// 256, 8 or 0.
    int colours = 0;
    /// The connection is slow, so colours should change seldom.
    bool too_slow_for_colour = false;
    /// The columns that a reply may take.
    int width = 78;
    /// The columns of a list of places, and of the picture beside each entry.
    int list_width = 72;
    int thumbnail_width = 16;
    /// The terminal's background colour, if it has reported one.
    std::optional<Rgb> background;
    /// The help, the menu and completion offer a club's commands only if this is set.
    bool in_club = false;
};

/// The player's settings, as far as a surface can honour them.
struct DisplayStyle {
    DisplayStyle(const Surface& on, const Settings& settings);

    Surface surface;
    const Theme* theme;
    /// The glyphs for drawing cells as text, so never Glyphs::automatic or Glyphs::pixels.
    Glyphs glyphs;
    bool signed_coordinates;
    bool counts;
    /// The theme was not made for the terminal's background, so it has to paint its own.
    bool paints_background;

    const BoxCharacters& box() const { return ascii() ? ascii_box : unicode_box; }
    bool ascii() const { return glyphs == Glyphs::ascii; }
    bool coloured() const { return surface.colours > 0 && !theme->monochrome; }
    Colour ink(Colour colour) const { return coloured() ? colour : default_colour; }
    Colour ink(Shade shade) const { return ink(theme->colour(shade)); }

    /// If paints_background, replaces default_colour in both with the theme's own colours.
    void paint_background(Colour& foreground, Colour& background) const;

    static Span plain(std::string_view text);
    static Span strong(std::string_view text);
    Span accent(std::string_view text) const;
    Span heading(std::string_view text) const
    {
        return {printable(text), ink(theme->accent), default_colour, true};
    }
    Span faint(std::string_view text) const;

    std::string cell(Point cell) const;
};

} // namespace life
