#include "life/console/display/display_style.hpp"

#include "life/core/quadrant.hpp"
#include "life/system/environment.hpp"

#include <fmt/format.h>

namespace life {
namespace {

/// Some terminals give their colours in COLORFGBG, where a last field of 7 or 15 means white.
bool has_light_background(const Surface& surface)
{
    if (surface.background) {
        return is_light(*surface.background);
    }
    const std::string_view background = split(environment_variable("COLORFGBG"), ';').back();
    return background == "7" || background == "15";
}

const Theme* automatic_theme(const Surface& surface)
{
    return has_light_background(surface) ? find_theme("paper") : &themes().front();
}

} // namespace

std::string plain_text(const Line& line)
{
    std::string text;
    for (const Span& span : line) {
        text += span.text;
    }
    return text;
}

DisplayStyle::DisplayStyle(const Surface& on, const Settings& settings)
    : surface(on), theme(settings.theme != nullptr ? settings.theme : automatic_theme(on)),
      glyphs(settings.glyphs), signed_coordinates(settings.signed_coordinates),
      counts(settings.counts),
      paints_background(coloured() &&
                        is_light(to_rgb(theme->colour(Shade::dead))) != has_light_background(on))
{
    if (glyphs == Glyphs::automatic || glyphs == Glyphs::pixels) {
        glyphs = surface.unicode ? Glyphs::blocks : Glyphs::ascii;
    }
}

void DisplayStyle::paint_background(Colour& foreground, Colour& background) const
{
    if (paints_background) {
        foreground = foreground == default_colour ? theme->bar_text : foreground;
        background = background == default_colour ? theme->colour(Shade::dead) : background;
    }
}

Span DisplayStyle::plain(std::string_view text) { return {printable(text)}; }
Span DisplayStyle::strong(std::string_view text) { return {.text = printable(text), .bold = true}; }

Span DisplayStyle::accent(std::string_view text) const
{
    return {.text = printable(text), .foreground = ink(theme->accent), .bold = !coloured()};
}

Span DisplayStyle::faint(std::string_view text) const
{
    // A grey that reads on dark and light backgrounds alike. Eight colours have none.
    constexpr Colour middle_grey = 244;
    return {printable(text), surface.colours >= 256 ? ink(middle_grey) : default_colour};
}

std::string DisplayStyle::cell(Point cell) const
{
    return signed_coordinates ? fmt::format("{},{}", cell.x, cell.y) : quadrant_text(cell);
}

} // namespace life
