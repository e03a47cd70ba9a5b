#pragma once

#include "life/render/theme.hpp"
#include "life/rule/rule.hpp"

namespace life {

/// Whether each state has a colour of its own. Otherwise a live cell's colour tells its age.
inline bool colours_by_state(const Rule& rule)
{
    return rule.states() > 2 && !rule.cells().decays();
}

/// The colour of every shade, those of states included. It refers to the theme and the rule, and is
/// cheap to make.
class Palette {
public:
    /// The one place that decides what colours a rule's states have.
    Palette(const Theme& theme, const Rule& rule);
    /// The states from 2 to `states` - 1 share out these colours evenly, in order.
    Palette(const Theme& theme, std::span<const Colour> decay, int states)
        : theme_(&theme), decay_(decay), states_(states)
    {
    }

    bool by_state() const { return decay_.empty(); }
    /// The nearest of the 256 terminal colours.
    Colour colour(Shade shade) const;
    Rgb rgb(Shade shade) const;

    /// A copy with one colour for all the states of a dying cell.
    Palette flattened() const;

    /// All the colours, for an indexed image. There are at most 254.
    std::vector<Rgb> table() const;
    /// The shade's place in table().
    std::size_t index(Shade shade) const;

private:
    Rgb own_colour(unsigned state) const;
    std::size_t state_colours() const;
    std::size_t state_step(unsigned state) const;

    const Theme* theme_;
    std::span<const Colour> decay_;
    int states_;
    std::span<const StateDescription> descriptions_;
};

} // namespace life
