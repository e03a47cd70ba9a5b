#include "life/tui/terminal/output/stand_ins.hpp"

#include <array>

namespace life {
namespace {

struct LookAlikes {
    char ascii;
    std::u32string_view characters;
};

constexpr std::array look_alikes{
    LookAlikes{' ', U"\u00a0\u2800"}, LookAlikes{'"', U"▀▔“”"},
    LookAlikes{'\'', U"‘’′"},         LookAlikes{'_', U"▁▂"},
    LookAlikes{'o', U"▃▄▅○◦°"},       LookAlikes{'.', U"·∙…⋅"},
    LookAlikes{':', U"░┊┆╎"},         LookAlikes{'-', U"─━═┄┈╌–—−"},
    LookAlikes{'|', U"│┃║▏▕"},        LookAlikes{'*', U"•●◆★"},
    LookAlikes{'x', U"×✗"},           LookAlikes{'<', U"←◀◂‹«≤"},
    LookAlikes{'>', U"→▶▸►›»≥"},      LookAlikes{'^', U"↑▲▴"},
    LookAlikes{'v', U"↓▼▾"},          LookAlikes{'~', U"≈"},
};

bool is_block_element(char32_t character)
{
    const bool is_sextant = character >= 0x1fb00 && character <= 0x1fb3b;
    return is_sextant || (character >= U'▀' && character <= U'▟');
}

Style in_basic_colours(Style style, bool is_text)
{
    const Colour foreground = basic_colour(style.foreground);
    const Colour background = basic_colour(style.background);
    const bool clash = is_text && foreground == background && style.foreground != style.background;
    style.foreground = foreground;
    style.background = background;
    if (clash) {
        style.foreground = background == basic_black ? basic_white : basic_black;
    } else if (foreground == basic_black && background == default_colour) {
        // A dark grey, as for the axes. Black would vanish on most terminals.
        style.foreground = default_colour;
        style.dim = true;
    }
    return style;
}

} // namespace

char ascii_stand_in(char32_t character)
{
    if (character < 0x80) {
        return static_cast<char>(character);
    }
    for (const auto& [ascii, characters] : look_alikes) {
        if (characters.find(character) != std::u32string_view::npos) {
            return ascii;
        }
    }
    if (character >= U'─' && character <= U'╿') {
        return '+';
    }
    const bool is_braille = character >= U'\u2800' && character <= U'\u28ff';
    return is_block_element(character) || is_braille || character == U'■' ? '#' : '?';
}

Glyph with_colours_for(Glyph glyph, int colours)
{
    if (colours == 0) {
        glyph.style.foreground = default_colour;
        glyph.style.background = default_colour;
    } else if (colours < 256) {
        glyph.style = in_basic_colours(glyph.style, !is_block_element(glyph.character));
    }
    // A blank in no style can be skipped or erased, and needs no change of colour.
    return glyph.blank() ? Glyph{} : glyph;
}

} // namespace life
