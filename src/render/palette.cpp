#include "life/render/palette.hpp"

#include <algorithm>
#include <cstdlib>

namespace life {
namespace {

/// With the theme's colours, the grid's and a GIF's transparent one, these make 256.
constexpr unsigned most_state_colours = 244;

/// For a state that its rule gives no colour. Neighbouring states get hues that are far apart.
Rgb spread_colour(unsigned state)
{
    constexpr unsigned golden_angle = 137;
    const auto hue = static_cast<int>(state * golden_angle % 360);
    const auto channel = [&](int peak) {
        const int distance = std::abs((hue - peak + 540) % 360 - 180);
        return 70 + 185 * std::clamp(120 - distance, 0, 60) / 60;
    };
    return rgb_from(channel(0), channel(120), channel(240));
}

/// Adjusts a colour from a rule file, which was chosen for some dark background, to suit this one.
Rgb visible_on(Rgb colour, Rgb background)
{
    const auto shifted = [&](int by) {
        return rgb_from(colour.red + by, colour.green + by, colour.blue + by);
    };
    constexpr int least_contrast = 80;
    const int high = std::max({colour.red, colour.green, colour.blue});
    const int low = std::min({colour.red, colour.green, colour.blue});
    if (!is_light(background)) {
        return shifted(std::max(least_contrast - high, 0));
    }
    // On a light background, keep the hue but invert the lightness.
    colour = shifted(255 - high - low);
    constexpr int palest = 255 - least_contrast;
    const int scale = std::max(brightness(colour), palest);
    return rgb_from(colour.red * palest / scale, colour.green * palest / scale,
                    colour.blue * palest / scale);
}

} // namespace

Palette::Palette(const Theme& theme, const Rule& rule) : Palette(theme, theme.decay, rule.states())
{
    if (colours_by_state(rule)) {
        decay_ = {};
        descriptions_ = rule.cells().state_descriptions();
    }
}

Colour Palette::colour(Shade shade) const
{
    const unsigned state = state_of(shade);
    if (state == 0) {
        return theme_->colour(shade);
    }
    return by_state() ? nearest_colour(own_colour(state)) : decay_[state_step(state)];
}

Rgb Palette::rgb(Shade shade) const
{
    return by_state() && state_of(shade) != 0 ? own_colour(state_of(shade)) : to_rgb(colour(shade));
}

Palette Palette::flattened() const
{
    return by_state() ? *this : Palette(*theme_, decay_.subspan((decay_.size() - 1) / 2, 1), 3);
}

std::vector<Rgb> Palette::table() const
{
    std::vector<Rgb> table;
    std::ranges::transform(theme_->cells, std::back_inserter(table), to_rgb);
    for (unsigned step = 0; step < state_colours(); ++step) {
        table.push_back(by_state() ? own_colour(step + 1) : to_rgb(decay_[step]));
    }
    std::ranges::transform(theme_->density, std::back_inserter(table), to_rgb);
    return table;
}

std::size_t Palette::index(Shade shade) const
{
    if (state_of(shade) != 0) {
        return theme_->cells.size() + state_step(state_of(shade));
    }
    return static_cast<std::size_t>(shade) + (shade < Shade::sparse ? 0 : state_colours());
}

Rgb Palette::own_colour(unsigned state) const
{
    const auto given = state < descriptions_.size() ? descriptions_[state].colour : std::nullopt;
    const auto channel = [&](int shift) { return static_cast<int>(*given >> shift & 255); };
    const Rgb chosen = given ? rgb_from(channel(16), channel(8), channel(0)) : spread_colour(state);
    const int grey = brightness(chosen);
    return visible_on(theme_->monochrome ? rgb_from(grey, grey, grey) : chosen,
                      to_rgb(theme_->colour(Shade::dead)));
}

std::size_t Palette::state_colours() const
{
    return by_state() ? std::min<std::size_t>(states_ - 1, most_state_colours) : decay_.size();
}

std::size_t Palette::state_step(unsigned state) const
{
    if (!by_state()) {
        const std::size_t step =
            (std::max(state, 2U) - 2) * decay_.size() / std::max(states_ - 2, 1);
        return std::min(step, decay_.size() - 1);
    }
    if (state <= state_colours()) {
        return state - 1;
    }
    const auto away = [wanted = own_colour(state), this](unsigned other) {
        return colour_distance(wanted, own_colour(other));
    };
    unsigned nearest = 1;
    for (unsigned other = 2; other <= state_colours(); ++other) {
        nearest = away(other) < away(nearest) ? other : nearest;
    }
    return nearest - 1;
}

} // namespace life
