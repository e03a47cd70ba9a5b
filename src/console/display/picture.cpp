#include "life/console/display/picture.hpp"

#include "life/core/text.hpp"
#include "life/render/palette.hpp"

namespace life {
namespace {

bool is_cell(Shade shade) { return shade >= Shade::newborn; }

/// Merges the shades that the style cannot tell apart, or that a slow connection cannot afford.
Shade simplified(Shade shade, const DisplayStyle& style)
{
    const bool rich = style.coloured() && style.surface.colours >= 256 &&
                      !style.surface.too_slow_for_colour && !style.ascii();
    if (shade == Shade::just_died && !rich) {
        return Shade::dead;
    }
    if (!style.surface.too_slow_for_colour || !is_cell(shade) || shade == Shade::mutant) {
        return shade;
    }
    return state_of(shade) != 0 ? shade : Shade::young;
}

Palette simplified(const Palette& palette, const DisplayStyle& style)
{
    return style.surface.too_slow_for_colour ? palette.flattened() : palette;
}

/// Without colour, the first states differ in shade and the rest are digits and letters.
char32_t state_character(unsigned state, Marks marks, const DisplayStyle& style)
{
    constexpr std::u32string_view letters = U".O23456789abcdefghijklmnopqrstuvwxyz+";
    constexpr std::u32string_view shades = U" █░▓▒";
    if (marks != Marks::letters && !style.ascii() && (style.coloured() || state < shades.size())) {
        return shades[style.coloured() ? 1 : state];
    }
    return letters[std::min<std::size_t>(state, letters.size() - 1)];
}

/// Mutants, spores and dying cells have shapes of their own, so that colour is never all there is.
char32_t shade_character(Shade shade, Marks marks, const DisplayStyle& style)
{
    std::u32string_view set = style.coloured() ? U"█▓:█·" : U"█▒:░ ";
    if (marks == Marks::letters || style.ascii()) {
        set = marks == Marks::letters ? U"OMs+ " : U"#M:+ ";
    }
    switch (shade) {
    case Shade::dead:
        return U' ';
    case Shade::mutant:
        return set[1];
    case Shade::spore:
        return set[2];
    case Shade::just_died:
        return set[4];
    default:
        return state_of(shade) != 0 ? set[3] : set[0];
    }
}

Mark whole_mark(Shade shade, Marks marks, const Palette& palette, const DisplayStyle& style)
{
    const char32_t character = palette.by_state() && state_of(shade) != 0
                                   ? state_character(state_of(shade), marks, style)
                                   : shade_character(shade, marks, style);
    if (character == U' ') {
        return {};
    }
    // A dot is small, so it takes a stronger colour than a picture gives its shade.
    return {character,
            shade == Shade::just_died ? style.theme->faint : style.ink(palette.colour(shade))};
}

/// States that differ only in where they point often share a colour, so their names' last words
/// are drawn as arrows.
Mark with_arrow(const Mark& mark, Shade shade, const Rule& rule, const DisplayStyle& style)
{
    constexpr std::array<std::string_view, 4> ways{" west", " north", " east", " south"};
    const auto states = rule.cells().state_descriptions();
    const unsigned state = state_of(shade);
    if (state == 0 || state >= states.size() || !style.coloured() || style.ascii()) {
        return mark;
    }
    for (std::size_t way = 0; way < ways.size(); ++way) {
        if (states[state].name.ends_with(ways[way])) {
            return {U"←↑→↓"[way], style.ink(Shade::dead), mark.foreground};
        }
    }
    return mark;
}

Mark halves_mark(Shade top, Shade bottom, const Palette& palette, const DisplayStyle& style)
{
    const Shade leading = top == Shade::mutant ? top : std::max(top, bottom);
    if (leading == Shade::dead) {
        return {};
    }
    if (style.coloured() && !style.ascii()) {
        if (top == Shade::dead || bottom == Shade::dead) {
            return {top == Shade::dead ? U'▄' : U'▀', style.ink(palette.colour(leading))};
        }
        return palette.colour(top) == palette.colour(bottom)
                   ? Mark{U'█', style.ink(palette.colour(top))}
                   : Mark{U'▀', style.ink(palette.colour(top)), style.ink(palette.colour(bottom))};
    }
    if (leading == Shade::mutant || leading == Shade::spore) {
        return whole_mark(leading, Marks::wide, palette, style);
    }
    const std::u32string_view set = style.ascii() ? U" \"o8" : U" ▀▄█";
    return {set[(is_cell(top) ? 1 : 0) + (is_cell(bottom) ? 2 : 0)],
            style.ink(palette.colour(leading))};
}

Mark braille_mark(const Canvas& canvas, int column, int row, const Palette& palette,
                  const DisplayStyle& style)
{
    // Unicode's order for the dots, by row and then column.
    constexpr std::array<unsigned, 8> dot_bits{0x01, 0x08, 0x02, 0x10, 0x04, 0x20, 0x40, 0x80};
    unsigned dots = 0;
    Shade leading = Shade::dead;
    for (int i = 0; i < 8; ++i) {
        if (const Shade shade = simplified(canvas.at(2 * column + i % 2, 4 * row + i / 2), style);
            is_cell(shade)) {
            dots |= dot_bits[i];
            leading = leading == Shade::mutant || shade == Shade::mutant ? Shade::mutant
                                                                         : std::max(leading, shade);
        }
    }
    return dots == 0 ? Mark{} : Mark{0x2800 + dots, style.ink(palette.colour(leading))};
}

/// The bits go by row and then column. Unicode's sextants skip the shapes that it already had.
char32_t sextant(unsigned dots)
{
    constexpr unsigned left = 0b010101, right = 0b101010, all = 0b111111;
    if (dots == left || dots == right || dots == all) {
        return dots == all ? U'█' : dots == left ? U'▌' : U'▐';
    }
    return 0x1fb00 + dots - 1 - (dots > left ? 1 : 0) - (dots > right ? 1 : 0);
}

Mark sextant_mark(const Canvas& canvas, int column, int row, const Palette& palette,
                  const DisplayStyle& style)
{
    std::array<Shade, 6> shades{};
    for (int i = 0; i < 6; ++i) {
        const Shade shade = simplified(canvas.at(2 * column + i % 2, 3 * row + i / 2), style);
        shades[i] = is_cell(shade) ? shade : Shade::dead;
    }
    const auto [least, most] = std::ranges::minmax(shades);
    const Shade leading = std::ranges::count(shades, Shade::mutant) > 0 ? Shade::mutant : most;
    // With no dead dot, the background is free to show a second shade.
    const bool two_shades = least != Shade::dead && least != leading && style.coloured();
    unsigned dots = 0;
    for (int i = 0; i < 6; ++i) {
        dots |= (two_shades ? shades[i] == leading : shades[i] != Shade::dead) ? 1U << i : 0;
    }
    return dots == 0 ? Mark{}
                     : Mark{sextant(dots), style.ink(palette.colour(leading)),
                            two_shades ? palette.colour(least) : default_colour};
}

void append_mark(Line& line, const Mark& mark)
{
    if (line.empty() || line.back().foreground != mark.foreground ||
        line.back().background != mark.background) {
        line.push_back({"", mark.foreground, mark.background});
    }
    line.back().text += encode_utf8({&mark.character, 1});
}

} // namespace

Mark mark_at(const Canvas& canvas, int column, int row, Marks marks, const DisplayStyle& style)
{
    const Palette palette = simplified(Palette(*style.theme, canvas.rule), style);
    const auto shade = [&](int x, int y) { return simplified(canvas.at(x, y), style); };
    // Half a character cannot show the dot of a cell that just died, so that is left blank.
    const auto half = [&](int y) {
        return shade(column, y) == Shade::just_died ? Shade::dead : shade(column, y);
    };
    switch (marks) {
    case Marks::letters:
        return whole_mark(shade(column, row), marks, palette, style);
    case Marks::wide:
        return with_arrow(whole_mark(shade(column / 2, row), marks, palette, style),
                          shade(column / 2, row), canvas.rule, style);
    case Marks::halves:
        return halves_mark(half(2 * row), half(2 * row + 1), palette, style);
    case Marks::sextants:
        return sextant_mark(canvas, column, row, palette, style);
    default:
        return braille_mark(canvas, column, row, palette, style);
    }
}

std::vector<Line> picture(const Canvas& canvas, Marks marks, const DisplayStyle& style)
{
    const bool dotted = marks == Marks::letters || marks == Marks::wide;
    const int columns = marks == Marks::wide ? 2 * canvas.viewport.width : canvas.viewport.width;
    std::vector<Line> lines(dotted ? canvas.viewport.height : (canvas.viewport.height + 1) / 2);
    for (std::size_t row = 0; row < lines.size(); ++row) {
        for (int column = 0; column < columns; ++column) {
            Mark mark = mark_at(canvas, column, static_cast<int>(row), marks, style);
            if (mark.character == U' ' && dotted && (marks == Marks::letters || column % 2 == 0)) {
                mark = {style.ascii() ? U'.' : U'·', style.faint("").foreground};
            }
            append_mark(lines[row], mark);
        }
    }
    return lines;
}

std::vector<Line> thumbnail(const World& world, const Rect& area, int columns, int rows,
                            const DisplayStyle& style)
{
    const Marks marks = style.ascii() ? Marks::letters : Marks::halves;
    const Viewport viewport = viewport_over(area, columns, style.ascii() ? rows : 2 * rows);
    auto lines = picture(Painter().paint(world, viewport), marks, style);
    for (Line& line : lines) {
        line.push_back({std::string(std::max(columns - viewport.width, 0), ' ')});
    }
    return lines;
}

std::vector<Line> captioned_thumbnail(const World& world, const std::vector<Line>& caption,
                                      const DisplayStyle& style, int rows, int ascii_rows)
{
    const int columns = style.surface.thumbnail_width;
    const Rect area = world.bounds().value_or(Rect{});
    return side_by_side(thumbnail(world, area, columns, style.ascii() ? ascii_rows : rows, style),
                        columns, caption);
}

std::vector<Line> side_by_side(std::vector<Line> left, int left_width,
                               const std::vector<Line>& right)
{
    left.resize(std::max(left.size(), right.size()), {{std::string(left_width, ' ')}});
    for (std::size_t row = 0; row < right.size(); ++row) {
        left[row].push_back({"  "});
        left[row].insert(left[row].end(), right[row].begin(), right[row].end());
    }
    return left;
}

std::vector<Line> packed_entries(const std::vector<Line>& entries, int width)
{
    std::vector<Line> lines(1);
    for (const Line& entry : entries) {
        if (!lines.back().empty() && line_length(lines.back()) + line_length(entry) > width) {
            lines.emplace_back();
        }
        lines.back().insert(lines.back().end(), entry.begin(), entry.end());
        lines.back().push_back({"  "});
    }
    return lines;
}

Span state_sample(const Rule& rule, unsigned state, const DisplayStyle& style)
{
    Shade shade = state == 0 ? Shade::dead : shade_of_state(state);
    shade = state == 1 && !colours_by_state(rule) ? Shade::young : shade;
    const Marks marks = style.surface.terminal ? Marks::wide : Marks::letters;
    const Line line = picture({{{}, 1, 1}, {shade}, rule}, marks, style).front();
    return {plain_text(line), line.front().foreground, line.front().background};
}

std::vector<Line> legend(const DisplayStyle& style, int width)
{
    std::vector<std::pair<Shade, std::string_view>> entries{{Shade::young, "live"}};
    if (style.coloured()) {
        entries = {{Shade::newborn, "newborn"},
                   {Shade::young, "young"},
                   {Shade::old, "old"},
                   {Shade::just_died, "just died"}};
    }
    entries.insert(
        entries.end(),
        {{Shade::mutant, "mutant"}, {Shade::spore, "spore"}, {shade_of_state(3), "dying"}});
    const Palette palette = simplified(Palette(*style.theme, style.theme->decay, 8), style);
    const Marks marks = style.surface.terminal ? Marks::wide : Marks::letters;
    std::vector<Line> labels;
    for (const auto& [shade, name] : entries) {
        const Mark mark = whole_mark(simplified(shade, style), marks, palette, style);
        const std::u32string sample(marks == Marks::wide ? 2 : 1, mark.character);
        if (mark.character != U' ') {
            labels.push_back({{encode_utf8(sample), mark.foreground}, {" " + std::string(name)}});
        }
    }
    return packed_entries(labels, width);
}

} // namespace life
