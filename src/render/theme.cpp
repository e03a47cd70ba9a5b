#include "life/render/theme.hpp"

#include "life/core/text.hpp"

#include <algorithm>

namespace life {
namespace {

constexpr std::string_view themes_file =
#include "data/themes.tsv.inc"
    ;

std::vector<Colour> colours_in(std::string_view field)
{
    std::vector<Colour> colours;
    for (const std::string_view number : split(field, ' ')) {
        colours.push_back(static_cast<Colour>(std::stoi(std::string(number))));
    }
    return colours;
}

Theme theme_from(const std::vector<std::string_view>& fields)
{
    const std::vector<Colour> text = colours_in(fields.at(4));
    return {.name = fields.at(0),
            .summary = fields.at(5),
            .cells = colours_in(fields.at(1)),
            .density = colours_in(fields.at(2)),
            .decay = colours_in(fields.at(3)),
            .accent = text.at(0),
            .faint = text.at(1),
            .warning = text.at(2),
            .bar_text = text.at(3),
            .bar = text.at(4),
            .monochrome = text.at(0) == default_colour};
}

} // namespace

Rgb to_rgb(Colour colour)
{
    if (colour >= 232) {
        const int grey = 8 + 10 * (colour - 232);
        return rgb_from(grey, grey, grey);
    }
    if (colour >= 16) {
        const auto step = [](int index) { return index == 0 ? 0 : 55 + 40 * index; };
        const int cube = colour - 16;
        return rgb_from(step(cube / 36), step(cube / 6 % 6), step(cube % 6));
    }
    const auto channel = [&](int bit) {
        return (colour >> bit & 1) * 170 + (colour >= 8 ? 85 : 0);
    };
    return rgb_from(channel(0), channel(1), channel(2));
}

int colour_distance(Rgb a, Rgb b)
{
    const auto square = [](int value) { return value * value; };
    return square(a.red - b.red) + square(a.green - b.green) + square(a.blue - b.blue);
}

Colour nearest_colour(Rgb colour)
{
    const auto step = [](int channel) {
        return channel < 48 ? 0 : std::max((channel - 35) / 40, 1);
    };
    const auto in_cube = static_cast<Colour>(16 + 36 * step(colour.red) + 6 * step(colour.green) +
                                             step(colour.blue));
    const auto grey = static_cast<Colour>(232 + std::clamp((brightness(colour) - 3) / 10, 0, 23));
    return colour_distance(colour, to_rgb(grey)) < colour_distance(colour, to_rgb(in_cube))
               ? grey
               : in_cube;
}

Colour basic_colour(Colour colour)
{
    if (colour < 8) {
        return colour;
    }
    const Rgb rgb = to_rgb(colour);
    const int brightest = std::max({rgb.red, rgb.green, rgb.blue});
    const auto bit = [&](int channel, int value) {
        return 3 * channel > 2 * brightest ? value : 0;
    };
    const auto basic = static_cast<Colour>(bit(rgb.red, 1) | bit(rgb.green, 2) | bit(rgb.blue, 4));
    return basic == basic_white && brightest < 0x80 ? basic_black : basic;
}

std::span<const Theme> themes()
{
    static const std::vector<Theme> all = [] {
        std::vector<Theme> read;
        std::ranges::transform(table_rows(themes_file), std::back_inserter(read), theme_from);
        return read;
    }();
    return all;
}

std::vector<std::string> theme_names() { return strings_of(themes(), &Theme::name); }

const Theme* find_theme(std::string_view name)
{
    const auto found = std::ranges::find(themes(), name, &Theme::name);
    return found == themes().end() ? nullptr : &*found;
}

} // namespace life
