#include "life/format/patterns/picture_layout.hpp"

#include "life/format/text/fields.hpp"
#include "life/format/text/symbol_row.hpp"

namespace life {

// The picture is gathered from its last row upwards, since a title may look like anything.
namespace {

/// How a symbol looks, from the least to the most like a live cell. Of a picture's two symbols, the
/// later in this order is the live one.
enum class Liveness { dot, pale, unknown, dark };

Liveness liveness_of(char32_t symbol)
{
    const auto among = [&](std::u32string_view symbols) {
        return symbols.find(symbol) != std::u32string_view::npos;
    };
    if (among(U".·∙⋅_-–—")) {
        return Liveness::dot;
    }
    if (among(U"0⬜□◻◽▫☐░⚪○◯")) {
        return Liveness::pale;
    }
    return among(U"#Xx1Oo*@⬛■◼◾▪█▓⚫●•") ? Liveness::dark : Liveness::unknown;
}

bool holds_no_row(std::string_view line)
{
    return line.find_first_not_of(" \t,;\"") == std::string_view::npos || is_picture_comment(line);
}

/// '$' and '!' are left out since they mark RLE, and spaces and control characters since they
/// cannot be seen.
bool can_draw_cells(char32_t symbol)
{
    return symbol > U' ' && symbol != U'$' && symbol != U'!' && (symbol < 0x7f || symbol > 0xa0);
}

/// Gives nothing for a line that is not one or two numbers, such as "3 5" or "3x5".
std::optional<std::array<Wide, 2>> size_in(std::string_view line)
{
    const auto take_side = [&] {
        skip_any_of(line, " \t,;x");
        return line.starts_with('0') ? std::nullopt : take_integer(line);
    };
    const std::optional<Wide> first = take_side();
    const std::optional<Wide> second = take_side();
    if (!first || line.find_first_not_of(" \t,;") != std::string_view::npos) {
        return std::nullopt;
    }
    return std::array{*first, second.value_or(*first)};
}

class PictureFinder {
public:
    explicit PictureFinder(const Budget& budget) : budget_(budget) {}

    std::optional<PictureLayout> find(std::string_view text)
    {
        std::string_view above = text;
        skip_footer(above);
        layout_.footer = text.substr(above.size());
        std::string_view line;
        do {
            layout_.title = above;
            line = take_last_line(above);
            budget_.check();
        } while (!layout_.title.empty() &&
                 (holds_no_row(line) || (!is_size(line) && add_row(line))));
        if (layout_.height == 0) {
            return std::nullopt;
        }
        layout_.title = {text.data(), layout_.rows.data()};
        if (layout_.symbols[1].count > layout_.symbols[0].count) {
            std::swap(layout_.symbols[0], layout_.symbols[1]);
        }
        const std::size_t others =
            check_other_lines(layout_.title, line) + check_other_lines(layout_.footer, {});
        return is_convincing(others) ? std::optional(layout_) : std::nullopt;
    }

private:
    /// Removes up to three lines of words, such as "Population: 5", from the end of the text.
    void skip_footer(std::string_view& text) const
    {
        constexpr int most_lines = 3;
        std::string_view above = text;
        for (int lines = 0; !above.empty() && lines < most_lines; text = above) {
            const std::string_view line = take_last_line(above);
            budget_.check();
            if (!holds_no_row(line)) {
                if (!has_word(line) || PictureFinder(budget_).add_row(line)) {
                    return;
                }
                ++lines;
            }
        }
    }

    /// Whether the line gives the size of the rows found so far. "10" or "10 10" above ten rows of
    /// 0 and 1 would otherwise pass for another row.
    bool is_size(std::string_view line) const
    {
        const auto size = line.size() < 32 ? size_in(line) : std::nullopt;
        const auto digits = static_cast<std::size_t>(std::ranges::count_if(line, is_decimal_digit));
        const auto is_side = [&](Wide side) {
            return side == layout_.height || side == layout_.width;
        };
        return size && layout_.height > 1 && digits != layout_.width && is_side((*size)[0]) &&
               is_side((*size)[1]);
    }

    /// Adds the line above the rows found so far. If it holds a third symbol, or one that cannot
    /// draw cells, this returns false, with `layout_` unchanged and `stray_` at that symbol.
    bool add_row(std::string_view line)
    {
        auto symbols = layout_.symbols;
        std::size_t width = 0;
        SymbolRow row(line);
        for (stray_ = row.rest(); const auto symbol = row.next(); stray_ = row.rest()) {
            if (*symbol == SymbolRow::blank) {
                continue;
            }
            auto& slot = symbols[symbols[0].code == 0 || symbols[0].code == *symbol ? 0 : 1];
            if (!can_draw_cells(*symbol) || (slot.code != 0 && slot.code != *symbol)) {
                return false;
            }
            slot = {*symbol, slot.count + 1};
            if (++width % (1 << 16) == 0) {
                budget_.check();
            }
        }
        const bool first = layout_.height++ == 0;
        const std::size_t indentation = line.find_first_not_of(" \t");
        layout_.symbols = symbols;
        layout_.rows = {line.data(), first ? line.data() + line.size()
                                           : layout_.rows.data() + layout_.rows.size()};
        layout_.rectangular = layout_.rectangular && (first || width == layout_.width);
        layout_.width = std::max(layout_.width, width);
        layout_.separated = layout_.separated || row.separator() != 0;
        layout_.has_spaces = layout_.has_spaces || (!first && indentation != indentation_) ||
                             trimmed(line).find(' ') != std::string_view::npos;
        layout_.resembles_cells = layout_.resembles_cells && width == 3 && row.separator() == ',' &&
                                  line[indentation] >= '1' && line[indentation] <= '4';
        indentation_ = indentation;
        return true;
    }

    /// Whether most of the line is the picture's symbols, as in a row with a typing error.
    bool resembles_row(std::string_view line) const
    {
        std::size_t known = 0;
        std::size_t others = 0;
        SymbolRow row(line.substr(0, 1024));
        while (const auto symbol = row.next()) {
            (layout_.has(*symbol) ? known : others) += *symbol == SymbolRow::blank ? 0 : 1;
        }
        const bool spells_word = others > 1 && has_word(line);
        const bool is_two_numbers =
            trimmed(line).find_first_of(" x") != std::string_view::npos && size_in(line);
        return known > others && !spells_word && !is_two_numbers && !is_size(line);
    }

    /// Counts the lines of a title or a footer, and sets `layout_.fault` if one resembles a row.
    /// `boundary` is the line at which add_row stopped, or empty for a footer.
    std::size_t check_other_lines(std::string_view text, std::string_view boundary)
    {
        std::size_t lines = 0;
        while (!text.empty() && lines <= most_title_lines) {
            const std::string_view line = take_last_line(text);
            budget_.check();
            if (!holds_no_row(line)) {
                ++lines;
                if (!layout_.fault && resembles_row(line)) {
                    layout_.fault = boundary.empty() || is_size(boundary) ? line : stray_;
                }
            }
        }
        return lines;
    }

    /// Whether the rows are enough to call a picture. Prose, numbers and commands can have lines of
    /// only two symbols too.
    bool is_convincing(std::size_t other_lines) const
    {
        const PictureLayout& found = layout_;
        const bool digits = found.has(U'0') || found.has(U'1');
        if (found.width < 2 || (other_lines > most_title_lines && !found.fault) ||
            (found.resembles_cells && other_lines != 0)) {
            return false;
        }
        if (!found.is_liveness_known()) {
            return found.symbols[1].code != 0 && found.rectangular && found.height > 2 &&
                   found.width > 2;
        }
        if (found.height == 1) {
            return other_lines == 0 && found.live_symbol() != 0 && found.width > 2 &&
                   (!digits || (found.width > 3 && (found.separated || found.has_spaces)));
        }
        return found.live_symbol() != 0 || (found.rectangular && other_lines < 3);
    }

    const Budget& budget_;
    PictureLayout layout_;
    std::string_view stray_;
    std::size_t indentation_ = 0;
};

} // namespace

bool PictureLayout::is_liveness_known() const
{
    const Liveness first = liveness_of(symbols[0].code);
    if (symbols[1].code == 0) {
        return first != Liveness::unknown;
    }
    const Liveness second = liveness_of(symbols[1].code);
    return first != second && std::min(first, second) < Liveness::unknown;
}

char32_t PictureLayout::live_symbol() const
{
    const Liveness first = liveness_of(symbols[0].code);
    if (symbols[1].code == 0) {
        return first == Liveness::dark ? symbols[0].code : 0;
    }
    return symbols[is_liveness_known() && first > liveness_of(symbols[1].code) ? 0 : 1].code;
}

bool is_picture_comment(std::string_view line)
{
    skip_line_spaces(line);
    if (!line.starts_with('#')) {
        return line.starts_with('!') || line.starts_with("//");
    }
    if (starts_with_spreadsheet_error(line)) {
        return false;
    }
    // A row that is drawn with '#' has no letters or digits, except perhaps o or 0 for its dead
    // cells.
    constexpr std::size_t near = 256;
    return std::ranges::any_of(line.substr(0, near), [](char c) {
        return (is_ascii_letter(c) && (c | 0x20) != 'o') || (is_decimal_digit(c) && c != '0');
    });
}

std::optional<PictureLayout> find_picture(std::string_view text, const Budget& budget)
{
    return PictureFinder(budget).find(text);
}

} // namespace life
