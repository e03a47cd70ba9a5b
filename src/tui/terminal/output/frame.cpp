#include "life/tui/terminal/output/frame.hpp"

#include "life/core/text.hpp"

#include <algorithm>
#include <clocale>
#include <cwchar>

namespace life {
namespace {

/// The character's width: 0, 1 or 2 whatever the player's locale, or -1 if it cannot be printed.
int columns_for(char32_t character)
{
    if (character < 0x7f) {
        return 1;
    }
    static const auto utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
    const auto before = uselocale(utf8);
    const int columns = wcwidth(static_cast<wchar_t>(character));
    uselocale(before);
    return columns;
}

} // namespace

int text_width(std::string_view text)
{
    int width = 0;
    for (const char32_t character : decode_utf8(printable(text))) {
        width += std::abs(columns_for(character));
    }
    return width;
}

Frame::Frame(int width, int height)
    : width_(std::max(width, 0)), height_(std::max(height, 0)),
      glyphs_(static_cast<std::size_t>(width_) * height_)
{
}

void Frame::put(Spot spot, Glyph glyph)
{
    if (!Box{0, 0, width_, height_}.contains(spot)) {
        return;
    }
    // Half of a wide character cannot be shown, so the other half goes too.
    const int index = spot.y * width_ + spot.x;
    if (glyphs_[index].character == 0 && spot.x > 0) {
        glyphs_[index - 1].character = U' ';
    }
    if (spot.x + 1 < width_ && glyphs_[index + 1].character == 0) {
        glyphs_[index + 1].character = U' ';
    }
    glyphs_[index] = glyph;
}

void Frame::fill(const Box& box, Glyph glyph)
{
    for (int y = std::max(box.y, 0); y < std::min(box.y + box.height, height_); ++y) {
        for (int x = std::max(box.x, 0); x < std::min(box.x + box.width, width_); ++x) {
            put({x, y}, glyph);
        }
    }
}

int Frame::write(Spot spot, std::string_view text, Style style, int room)
{
    int taken = 0;
    for (const char32_t character : decode_utf8(printable(text))) {
        const int columns = columns_for(character);
        const Spot here{spot.x + taken, spot.y};
        if (taken + std::abs(columns) > room) {
            break;
        }
        if (columns == 2) {
            put_wide(here, {character, style});
        } else if (columns != 0) {
            put(here, {columns == 1 ? character : replacement_character, style});
        }
        taken += std::abs(columns);
    }
    return taken;
}

void Frame::put_wide(Spot spot, Glyph glyph)
{
    fill({spot.x, spot.y, 2, 1}, {U' ', glyph.style});
    if (Box{0, 0, width_ - 1, height_}.contains(spot)) {
        glyphs_[spot.y * width_ + spot.x] = glyph;
        glyphs_[spot.y * width_ + spot.x + 1].character = 0;
    }
}

} // namespace life
