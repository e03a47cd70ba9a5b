#include "life/format/patterns/apgcode.hpp"

#include "life/format/read_context.hpp"
#include "life/format/text/lines.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <utility>
#include <vector>

namespace life {
namespace {

constexpr int strip_height = 5;
constexpr std::string_view strip_digits = "0123456789abcdefghijklmnopqrstuvwxyz";
/// 'y' and a digit stand for a gap of 4 to 39 columns.
constexpr Coord shortest_y_gap = 4;
constexpr Coord longest_y_gap = 39;

/// What follows the first underscore of "xs4_33" or "yl144_1_16". Empty if the text does not start
/// as an apgcode does.
std::string_view after_apgcode_prefix(std::string_view text)
{
    if (take_prefix(text, "zz_") || take_prefix(text, "ov_")) {
        return text;
    }
    const bool known = take_prefix(text, "xs") || take_prefix(text, "xp") ||
                       take_prefix(text, "xq") || take_prefix(text, "yl");
    return known && is_decimal(take_until(text, "_")) && take_prefix(text, "_") ? text : "";
}

Coord take_strip_digit(std::string_view& strips, const ReadContext& context)
{
    const std::size_t digit =
        strips.empty() ? strips.npos : strip_digits.find(lower_letter(strips[0]));
    if (digit == strips.npos) {
        throw context.expected(strips, "a letter or digit of a two-state apgcode");
    }
    strips.remove_prefix(1);
    return static_cast<Coord>(digit);
}

/// The layers of a Generations code that hold a cell of this state, as a bit for each. Layer 0
/// holds the live cells and layer 1 the dying ones. The later layers hold the binary digits of how
/// many more states a dying cell will pass through.
unsigned layers_of_state(unsigned state, unsigned states)
{
    return state == 1 ? 1 : 4 * (states - state) - 2;
}

void read_strips(std::string_view strips, const std::function<void(Point)>& add,
                 ReadContext& context)
{
    Point column;
    while (!strips.empty()) {
        context.pace(strips);
        const Coord digit = take_strip_digit(strips, context);
        switch (strip_digits[digit]) {
        case 'w':
            column.x += 2;
            break;
        case 'x':
            column.x += 3;
            break;
        case 'y':
            column.x += shortest_y_gap + take_strip_digit(strips, context);
            break;
        case 'z':
            column = {0, column.y + strip_height};
            break;
        default:
            for (Coord row = 0; row < strip_height; ++row) {
                if ((digit >> row & 1) != 0) {
                    add({column.x, column.y + row});
                }
            }
            ++column.x;
        }
    }
}

void read_layers(std::string_view text, ReadContext& context)
{
    const unsigned states = context.running_rule().states();
    const std::vector<std::string_view> layers = split(text, '_');
    if (!context.running_rule().cells().decays() ||
        std::cmp_greater(layers.size(), std::bit_width(layers_of_state(2, states)))) {
        throw context.fault(
            text,
            fmt::format("an apgcode of {} layers needs the Generations rule that it was made for",
                        layers.size()));
    }
    std::map<Point, unsigned> cells;
    for (std::size_t layer = 0; layer < layers.size(); ++layer) {
        read_strips(
            layers[layer], [&](Point cell) { cells[cell] |= 1U << layer; }, context);
    }
    for (const auto& [cell, bits] : cells) {
        const unsigned state = bits == 1 ? 1 : states - (bits + 2) / 4;
        if (bits != 1 && (bits % 4 != 2 || bits > layers_of_state(2, states))) {
            throw context.fault(text,
                                "damaged apgcode: its layers give a cell no state of this rule");
        }
        context.add_run(widen(cell), 1, state, text);
    }
}

void read_apgcode(std::string_view text, ReadContext& context)
{
    const std::string_view code = trimmed(text);
    if (!is_apgcode(code)) {
        throw context.fault(code, "expected an apgcode, such as xs4_33");
    }
    if (!has_prefix(code, "x")) {
        throw context.fault(code, "this apgcode holds no cells; only xs, xp and xq codes do");
    }
    const std::string_view strips = after_apgcode_prefix(code);
    if (strips.find('_') != std::string_view::npos) {
        read_layers(strips, context);
    } else {
        read_strips(
            strips, [&](Point cell) { context.builder(0).add_cell(cell); }, context);
    }
    const Count cells = context.built_world().cells.live().population();
    if (std::string_view claim = code;
        take_prefix(claim, "xs") && take_integer(claim) != Wide{cells.saturated()}) {
        throw context.fault(code, fmt::format("damaged apgcode: it holds {} cells, which is not "
                                              "the number after 'xs'",
                                              cells.to_string()));
    }
}

/// What follows "/object/" in an address such as
/// "https://catagolue.hatsya.com/object/xp2_7e/b3s23".
std::string_view object_in_address(std::string_view text)
{
    constexpr std::string_view folder = "/object/";
    constexpr std::size_t longest_start = 80;
    const std::size_t at = text.substr(0, longest_start).find(folder);
    if (at == std::string_view::npos ||
        !(has_prefix(text, "http") || has_prefix(text, "catagolue")) ||
        text.find_first_of(" \t\n") != std::string_view::npos) {
        return {};
    }
    text.remove_prefix(at + folder.size());
    return text.substr(0, text.find_first_of("?#"));
}

void read_apgcode_or_address(std::string_view text, ReadContext& context)
{
    const std::string_view object = object_in_address(trimmed(text));
    if (object.empty()) {
        read_apgcode(text, context);
        return;
    }
    const std::vector<std::string_view> parts = split(object, '/');
    if (parts.size() > 1 && !parts[1].empty()) {
        context.set_rule(parts[1]);
    }
    read_apgcode(parts[0], context);
}

void append_strip_gap(Coord gap, std::string& strips)
{
    for (; gap > longest_y_gap; gap -= longest_y_gap) {
        strips += "yz";
    }
    if (gap >= shortest_y_gap) {
        strips += {'y', strip_digits[gap - shortest_y_gap]};
    } else if (gap > 0) {
        strips += "0wx"[gap - 1];
    }
}

/// Cells are measured from the top-left of their bounding box.
std::string encode_strips(std::vector<Point> cells)
{
    const auto column_of = [](Point cell) { return std::pair(cell.y / strip_height, cell.x); };
    std::sort(cells.begin(), cells.end(),
              [&](Point a, Point b) { return column_of(a) < column_of(b); });
    std::string strips;
    Coord strip = 0;
    Coord next_x = 0;
    for (auto cell = cells.begin(); cell != cells.end();) {
        const auto column = column_of(*cell);
        unsigned digit = 0;
        for (; cell != cells.end() && column_of(*cell) == column; ++cell) {
            digit |= 1U << (cell->y % strip_height);
        }
        for (; strip < column.first; ++strip, next_x = 0) {
            strips += 'z';
        }
        append_strip_gap(column.second - next_x, strips);
        strips += strip_digits[digit];
        next_x = column.second + 1;
    }
    return strips;
}

std::vector<Point> oriented_cells(const std::vector<Point>& cells, const Rect& box, int orientation)
{
    std::vector<Point> turned;
    turned.reserve(cells.size());
    for (const Point cell : cells) {
        const Coord x = (orientation & 1) != 0 ? box.right - cell.x : cell.x - box.left;
        const Coord y = (orientation & 2) != 0 ? box.bottom - cell.y : cell.y - box.top;
        turned.push_back((orientation & 4) != 0 ? Point{y, x} : Point{x, y});
    }
    return turned;
}

/// The cells in each layer, up to the last layer that has any.
std::vector<std::vector<Point>> cells_by_layer(const Cells& cells, unsigned states)
{
    std::vector<std::vector<Point>> layers;
    cells.occupied().for_each_cell([&](Point cell) {
        const unsigned bits = states > 2 ? layers_of_state(cells.state_at(cell), states) : 1;
        layers.resize(std::max<std::size_t>(layers.size(), std::bit_width(bits)));
        for (std::size_t layer = 0; layer < layers.size(); ++layer) {
            if ((bits >> layer & 1) != 0) {
                layers[layer].push_back(cell);
            }
        }
    });
    return layers;
}

} // namespace

bool is_apgcode(std::string_view text)
{
    return !after_apgcode_prefix(text).empty() && is_alphanumeric_or("_", text);
}

bool is_object_address(std::string_view text) { return !object_in_address(text).empty(); }

const FileFormat apgcode_format{
    .name = "apgcode",
    .listed_as = "an apgcode",
    .recognise = {.signature =
                      [](auto text) {
                          return is_apgcode(trimmed(text)) || is_object_address(trimmed(text));
                      }},
    .read = read_apgcode_or_address,
};

Pattern decode_apgcode(std::string_view code) { return decode_apgcode(code, {}).live(); }

Cells decode_apgcode(std::string_view code, const Rule& rule)
{
    const ReadOptions options{.rule = rule.on({})};
    ReadContext context(code, options);
    read_apgcode(code, context);
    return context.finish().world.cells;
}

std::string canonical_strips(std::span<const Pattern> phases)
{
    return canonical_strips(std::vector<Cells>(phases.begin(), phases.end()), 2);
}

std::string canonical_strips(std::span<const Cells> phases, unsigned states)
{
    constexpr std::uint64_t longest_side = 10'000'000;
    std::string best;
    for (const Cells& phase : phases) {
        const std::optional<Rect> box = phase.bounds();
        if (!box) {
            return "0";
        }
        if (box->longer_side() > longest_side || phase.population() > longest_side) {
            throw Error("the pattern is too large for an apgcode");
        }
        const auto layers = cells_by_layer(phase, states);
        for (int orientation = 0; orientation < 8; ++orientation) {
            std::string strips;
            for (const std::vector<Point>& layer : layers) {
                strips += strips.empty() ? "" : "_";
                strips +=
                    layer.empty() ? "0" : encode_strips(oriented_cells(layer, *box, orientation));
            }
            if (best.empty() || strips.size() < best.size() ||
                (strips.size() == best.size() && strips < best)) {
                best = std::move(strips);
            }
        }
    }
    return best;
}

} // namespace life
