#pragma once

#include "life/render/theme.hpp"

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace life {

struct Raster;

struct Style {
    Colour foreground = default_colour;
    Colour background = default_colour;
    bool bold = false;
    bool dim = false;
    bool reverse = false;

    friend bool operator==(const Style&, const Style&) = default;
};

struct Glyph {
    /// Not a real character. The frame's raster shows in its place.
    static constexpr char32_t see_through = 0x110000;

    /// 0 in the second column of a wide character.
    char32_t character = U' ';
    Style style;

    /// Whether it shows nothing but the terminal's own background.
    bool blank() const
    {
        return character == U' ' && style.background == default_colour && !style.reverse;
    }
    friend bool operator==(const Glyph&, const Glyph&) = default;
};

/// A column and a row of the screen, from 0.
struct Spot {
    int x = 0;
    int y = 0;

    friend bool operator==(Spot, Spot) = default;
};

/// A rectangle of the screen. It may be empty.
struct Box {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    bool contains(Spot spot) const
    {
        return spot.x >= x && spot.x < x + width && spot.y >= y && spot.y < y + height;
    }
    friend bool operator==(const Box&, const Box&) = default;
};

/// The columns that UTF-8 text takes in a frame.
int text_width(std::string_view text);

/// One whole screen, as plain data. Drawing outside it does nothing.
class Frame {
public:
    Frame() = default;
    Frame(int width, int height);

    int width() const { return width_; }
    int height() const { return height_; }
    const Glyph& at(Spot spot) const { return glyphs_[spot.y * width_ + spot.x]; }
    std::span<const Glyph> row(int y) const
    {
        return std::span(glyphs_).subspan(y * width_, width_);
    }
    std::span<Glyph> row(int y) { return std::span(glyphs_).subspan(y * width_, width_); }

    /// For characters that are one column wide.
    void put(Spot spot, Glyph glyph);
    void fill(const Box& box, Glyph glyph);
    /// Writes UTF-8 text in at most `room` columns, and returns the columns that it took.
    /// Control characters become visible marks.
    int write(Spot spot, std::string_view text, Style style = {}, int room = 1 << 20);

    /// Where the terminal's own cursor shows, if anywhere.
    std::optional<Spot> caret;
    /// This many rows at the bottom, such as the status line, are sent first, even on a full link.
    int urgent_rows = 0;
    /// The picture under the text, or null.
    std::shared_ptr<const Raster> raster;

    friend bool operator==(const Frame&, const Frame&) = default;

private:
    void put_wide(Spot spot, Glyph glyph);

    int width_ = 0;
    int height_ = 0;
    std::vector<Glyph> glyphs_;
};

} // namespace life
