#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace life {

/// An index into the xterm palette of 256 colours.
using Colour = std::int16_t;
/// The terminal's own foreground or background.
constexpr Colour default_colour = -1;
constexpr Colour basic_black = 0;
constexpr Colour basic_white = 7;

struct Rgb {
    std::uint8_t red, green, blue;

    friend bool operator==(Rgb, Rgb) = default;
};

constexpr Rgb rgb_from(int red, int green, int blue)
{
    return {static_cast<std::uint8_t>(red), static_cast<std::uint8_t>(green),
            static_cast<std::uint8_t>(blue)};
}

Rgb to_rgb(Colour colour);
/// Never one of the first sixteen, since each terminal defines those in its own way.
Colour nearest_colour(Rgb colour);
/// Its stand-in among the first eight colours. It goes by hue, or every dark shade would be black.
Colour basic_colour(Colour colour);
int colour_distance(Rgb a, Rgb b);
/// From 0 to 255.
constexpr int brightness(Rgb colour)
{
    return (30 * colour.red + 59 * colour.green + 11 * colour.blue) / 100;
}
/// Whether dark ink reads better on it than pale ink does.
constexpr bool is_light(Rgb colour) { return brightness(colour) > 127; }

/// What a pixel of the board shows: one of these, or a state (see shade_of_state).
enum class Shade : std::uint16_t {
    dead,
    just_died,
    spore,
    newborn,
    young,
    old,
    mutant,
    // Zoomed out: how full the pixel is.
    sparse,
    medium,
    dense,
};

constexpr Shade shade_of_state(unsigned state) { return static_cast<Shade>(256 + state); }
/// The state of a shade from shade_of_state, or 0 for one of the named shades.
constexpr unsigned state_of(Shade shade)
{
    return shade > Shade::dense ? static_cast<unsigned>(shade) - 256 : 0;
}

/// One row of data/themes.tsv.
struct Theme {
    std::string_view name;
    std::string_view summary;
    /// The colours of Shade::dead to Shade::mutant. The first is the background of pictures, and of
    /// terminals whose own background does not suit the theme.
    std::vector<Colour> cells;
    /// The colours of Shade::sparse to Shade::dense.
    std::vector<Colour> density;
    /// For a dying cell, from its first state to its last.
    std::vector<Colour> decay;
    Colour accent;
    Colour faint;
    Colour warning;
    Colour bar_text;
    Colour bar;
    /// Shapes, not colours, tell the shades apart on a terminal.
    bool monochrome = false;

    /// For the shades that have names. A Palette also knows the states.
    Colour colour(Shade shade) const
    {
        const auto index = static_cast<std::size_t>(shade);
        return index < cells.size() ? cells[index] : density.at(index - cells.size());
    }
};

/// The first is the default.
std::span<const Theme> themes();
/// Null if there is none of that name.
const Theme* find_theme(std::string_view name);
std::vector<std::string> theme_names();

} // namespace life
