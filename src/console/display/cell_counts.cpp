#include "life/console/display/cell_counts.hpp"

namespace life {

char32_t change_sign(CellForecast::Change change) { return U" bd"[static_cast<int>(change)]; }

Colour change_colour(CellForecast::Change change, const DisplayStyle& look)
{
    return change == CellForecast::Change::birth ? look.ink(Shade::newborn)
                                                 : look.ink(look.theme->warning);
}

Mark decay_among_counts(const DisplayStyle& look)
{
    return {look.ascii() ? U'~' : U'░', look.faint("").foreground};
}

DisplayStyle suited_to(const Rule& rule, DisplayStyle look)
{
    look.counts = look.counts && has_forecast(rule);
    return look;
}

Line no_counts_note(const DisplayStyle& look)
{
    return {look.faint("Counts have no meaning under this rule. Use why to explain a cell.")};
}

Line counts_legend(const DisplayStyle& look)
{
    using enum CellForecast::Change;
    return {DisplayStyle::strong("0-8"),
            {" live neighbours   "},
            {"b", change_colour(birth, look), default_colour, true},
            {" about to be born   "},
            {"d", change_colour(death, look), default_colour, true},
            {" about to die"}};
}

} // namespace life
