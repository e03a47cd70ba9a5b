#include "life/format/images/lattice.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>

namespace life {
namespace {

/// Finds the pitch of which every length is a whole multiple, within `slack` pixels, given that the
/// shortest length is `first_cells` cells. It refines the pitch from the short lengths to the long
/// ones, since counting the cells in a long one needs a precise pitch.
std::optional<double> common_pitch(std::vector<double> lengths, int first_cells, double slack)
{
    std::ranges::sort(lengths);
    double pitch = lengths.front() / first_cells;
    // Resizing moves an edge by up to a pixel. Among small cells that would let anything fit.
    constexpr double smallest_resized = 5;
    slack = pitch < smallest_resized ? 0 : std::min(slack, pitch / 5);
    double pixels = 0;
    double cells = 0;
    for (const double length : lengths) {
        pixels += length;
        cells += std::round(length / pitch);
        pitch = pixels / cells;
    }
    const auto fits = [&](double length) {
        const double count = std::round(length / pitch);
        return std::abs(length - count * pitch) <= slack * (1 + count / cells) + 1e-6;
    };
    return std::ranges::all_of(lengths, fits) ? std::optional(pitch) : std::nullopt;
}

std::vector<int> band_widths(const AxisBands& bands)
{
    std::vector<int> widths;
    for (const std::vector<Band>& axis : bands) {
        std::ranges::transform(axis, std::back_inserter(widths), &Band::width);
    }
    return widths;
}

/// `side` is the width of the narrowest band that is not a line.
std::optional<Lattice> lattice_with_lines(const AxisBands& bands, int widest_line, int side)
{
    Lattice lattice{.widest_line = widest_line};
    std::vector<int> lines;
    std::vector<double> widths;
    // For each band of cells, from the middle of the line before it to that of the line after.
    std::vector<double> spans;
    for (const std::vector<Band>& axis : bands) {
        const std::size_t before = spans.size();
        int line = 0;
        for (const Band band : axis) {
            if (lattice.is_line(band)) {
                line += band.width;
                continue;
            }
            if (spans.size() > before) {
                spans.back() += line / 2.0;
                lines.push_back(line);
            }
            widths.push_back(band.width);
            spans.push_back(band.width + line / 2.0);
            line = 0;
        }
        if (spans.size() == before || line >= side) {
            return std::nullopt;
        }
        spans.back() += line / 2.0;
    }
    std::erase(lines, 0);
    if (!lines.empty() && std::ranges::max(lines) >= side) {
        return std::nullopt;
    }
    lattice.gap = lines.empty() ? widest_line
                                : std::reduce(lines.begin(), lines.end(), 0.0) /
                                      static_cast<double>(lines.size());
    // Turns each width into a multiple of the pitch. A single cell lacks one gap. A wider band is
    // empty cells that have merged with the gaps on both sides, and so has one too many.
    for (double& width : widths) {
        width += width < side + std::min(2 * lattice.gap, 3.0) ? lattice.gap : -lattice.gap;
    }
    constexpr double slack = 2;
    std::optional<double> pitch = common_pitch(widths, 1, slack);
    pitch = pitch ? pitch : common_pitch(spans, 1, slack);
    lattice.pitch = pitch.value_or(0);
    return pitch ? std::optional(lattice) : std::nullopt;
}

} // namespace

int Lattice::cells_in(Band band) const
{
    return is_line(band) ? 0 : static_cast<int>(std::lround(band.width / pitch));
}

std::vector<Lattice> lattices_with_lines(const AxisBands& bands)
{
    std::vector<Lattice> found;
    int widest_line = 0;
    const std::vector<int> widths = band_widths(bands);
    for (const int side : std::set(widths.begin(), widths.end())) {
        // A cell is at least half as wide again as a line.
        if (widest_line != 0 && 2 * side >= 3 * widest_line) {
            if (const auto lattice = lattice_with_lines(bands, widest_line, side)) {
                found.insert(found.begin(), *lattice);
            }
        }
        widest_line = side;
    }
    return found;
}

Lattice lattice_without_lines(const AxisBands& bands)
{
    const std::vector<int> widths = band_widths(bands);
    const int divisor = std::accumulate(widths.begin(), widths.end(), 0,
                                        [](int a, int b) { return std::gcd(a, b); });
    // Where the widths have a large divisor, the picture was not resized.
    for (int first_cells = 1; divisor != 0 && divisor < 3 && first_cells <= 2; ++first_cells) {
        if (const auto pitch = common_pitch({widths.begin(), widths.end()}, first_cells, 1)) {
            return {*pitch};
        }
    }
    return {static_cast<double>(std::max(divisor, 1))};
}

} // namespace life
