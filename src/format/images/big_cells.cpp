#include "life/format/images/big_cells.hpp"

#include "life/format/images/lattice.hpp"

#include <fmt/format.h>

#include <cmath>
#include <map>

namespace life {
namespace {

/// The cells that an image gives on one lattice, and warnings about what had to be guessed.
struct CellReading {
    Pattern cells;
    /// Whether the lines between cells differ from the dead cells, and so are not just gaps.
    bool shows_grid = false;
    bool has_white_lines = false;
    std::vector<std::string> warnings;
};

/// How many cells have each colour.
class ColourCounts {
public:
    void add(Pixel colour, Coord cells)
    {
        counts_[colour] += cells;
        total_ += cells;
    }
    Coord total() const { return total_; }
    double share(Pixel colour) const
    {
        Coord cells = 0;
        for (const auto& [other, count] : counts_) {
            cells += pixels_differ(colour, other) ? 0 : count;
        }
        return static_cast<double>(cells) / static_cast<double>(total_);
    }
    bool holds_only(Pixel a, Pixel b) const
    {
        return std::ranges::none_of(counts_, [&](const auto& entry) {
            return pixels_differ(entry.first, a) && pixels_differ(entry.first, b);
        });
    }
    /// The commonest colour. Colours that differ from `unlike` come before all others.
    Pixel commonest(std::optional<Pixel> unlike = {}) const
    {
        const auto rank = [&](const auto& entry) {
            return std::pair(!unlike || pixels_differ(entry.first, *unlike), entry.second);
        };
        return std::ranges::max_element(counts_, {}, rank)->first;
    }
    Pixel farthest_from(Pixel colour) const
    {
        const auto rank = [&](const auto& entry) { return pixel_distance(entry.first, colour); };
        return std::ranges::max_element(counts_, {}, rank)->first;
    }

private:
    std::map<Pixel, Coord> counts_;
    Coord total_ = 0;
};

int saturation(Pixel colour)
{
    const auto [least, most] = std::minmax({colour[0], colour[1], colour[2]});
    return most - least;
}

int lightness(Pixel colour) { return colour[0] + colour[1] + colour[2] - colour[3]; }

/// Whether no two cells share a side and none has two neighbours. Such a pattern would die at once,
/// so its "cells" are probably blocks.
bool are_lone_cells(const Pattern& cells)
{
    const auto beside = [&](Wide x, Wide y) { return cells & cells.translated({x, y}); };
    if (!(beside(1, 0) | beside(0, 1)).empty()) {
        return false;
    }
    return (beside(1, 1) & beside(-1, -1)).empty() && (beside(1, -1) & beside(-1, 1)).empty() &&
           ((beside(1, 1) | beside(-1, -1)) & (beside(1, -1) | beside(-1, 1))).empty();
}

class BigCellReader {
public:
    BigCellReader(const ImageBands& image, ReadContext& context)
        : image_(image), context_(context), bands_{image.columns(), image.rows()}, frame_(frame())
    {
    }

    std::optional<CellReading> read() const
    {
        const AxisBands whole = whole_bands();
        std::optional<CellReading> empty_grid;
        for (const Lattice& lattice : lattices_with_lines(whole)) {
            CellReading reading = read_on(lattice);
            // Squares that are twice as wide as their gaps may be blocks with one empty cell
            // between them. They are read so if they are 2 pixels wide, or fewer than four.
            const bool has_gaps =
                !reading.shows_grid || (lattice.pitch == 3 && reading.has_white_lines);
            const bool may_be_blocks = has_gaps && lattice.pitch == 3 * lattice.gap;
            const bool are_few = !reading.shows_grid && reading.cells.population() < 4;
            if (may_be_blocks && !are_few && lattice.pitch == 3) {
                context_.warn("the squares of 2 by 2 pixels were read as blocks, and not as cells");
            } else if (!reading.cells.empty() && !(may_be_blocks && are_few)) {
                const bool is_one_square = !reading.shows_grid && reading.cells.population() == 1;
                return is_one_square ? at_likeliest_scale(lattice, true) : reading;
            }
            if (reading.cells.empty() && reading.shows_grid && !image_.is_black_and_white()) {
                empty_grid = reading;
            }
        }
        return empty_grid ? empty_grid : read_without_lines(whole);
    }

private:
    /// The colour of the image's border, if it has just one and there is something within it.
    std::optional<Pixel> frame() const
    {
        const Pixel corner = colour(0, 0);
        const std::size_t right = bands_[0].size() - 1;
        const std::size_t bottom = bands_[1].size() - 1;
        for (std::size_t y = 0; y <= bottom; ++y) {
            for (std::size_t x = 0; x <= right;
                 x += y == 0 || y == bottom || x == right ? 1 : right) {
                if (pixels_differ(colour(x, y), corner)) {
                    return std::nullopt;
                }
            }
        }
        return right > 1 && bottom > 1 ? std::optional(corner) : std::nullopt;
    }

    Pixel colour(std::size_t x, std::size_t y) const { return image_.colour(bands_[0][x], y); }

    /// The bands to fit a lattice to. Those at the image's border are left out if possible, since
    /// they may be a margin, or cells that are cut off.
    AxisBands whole_bands() const
    {
        AxisBands inner;
        for (const int axis : {0, 1}) {
            if (bands_[axis].size() > 2) {
                inner[axis].assign(bands_[axis].begin() + 1, bands_[axis].end() - 1);
            }
        }
        // With only a few inner bands, the border is needed too, or cells that are too large might
        // fit.
        constexpr std::size_t few = 10;
        const bool has_enough_inner =
            !inner[0].empty() && !inner[1].empty() && inner[0].size() + inner[1].size() > few;
        return frame_ || has_enough_inner ? inner : bands_;
    }

    std::optional<CellReading> read_without_lines(const AxisBands& whole) const
    {
        const Lattice lattice = lattice_without_lines(whole);
        if (lattice.pitch < 2 || bands_[0].size() + bands_[1].size() == 2) {
            return std::nullopt;
        }
        return at_likeliest_scale(lattice, whole[0].size() + whole[1].size() <= 3);
    }

    /// Without grid lines, one or two rectangles do not show the size of a cell, so this warns. If
    /// the cells all stand alone they are probably blocks, and the pitch is halved.
    std::optional<CellReading> at_likeliest_scale(Lattice lattice, bool has_few_edges) const
    {
        CellReading reading = read_on(lattice);
        const bool lone = are_lone_cells(reading.cells);
        if (lone && (std::fmod(lattice.pitch, 2) == 0 || reading.cells.population() == 1)) {
            lattice.pitch /= 2;
            reading = read_on(lattice);
        }
        if (!lone && !has_few_edges) {
            return reading;
        }
        reading.warnings.push_back(fmt::format(
            "nothing in the picture shows the size of a cell; it was taken to be {:.3g} pixels",
            lattice.pitch));
        constexpr double smallest_guess = 4;
        return lattice.pitch >= smallest_guess ? std::optional(reading) : std::nullopt;
    }

    /// For each band of an axis, how many cells it holds. A frame holds none.
    std::vector<int> cells_by_band(const Lattice& lattice, int axis) const
    {
        std::vector<int> cells;
        for (const Band band : bands_[axis]) {
            cells.push_back(lattice.cells_in(band));
        }
        if (frame_) {
            cells.front() = cells.back() = 0;
        }
        return cells;
    }

    /// The colours of the cells, of those at the edge of the board, and of the lines.
    struct Survey {
        ColourCounts cells;
        ColourCounts edge;
        ColourCounts lines;
    };

    Survey survey(const Lattice& lattice, const std::vector<int>& across,
                  const std::vector<int>& down) const
    {
        const auto ends_of = [](const std::vector<int>& cells) {
            const auto first = std::ranges::find_if(cells, std::identity());
            const auto last = std::find_if(cells.rbegin(), cells.rend(), std::identity());
            return std::pair<std::size_t, std::size_t>(first - cells.begin(),
                                                       cells.rend() - last - 1);
        };
        const auto [left, right] = ends_of(across);
        const auto [top, bottom] = ends_of(down);
        Survey seen;
        for (std::size_t y = top; y <= bottom; ++y) {
            context_.options().budget.check();
            for (std::size_t x = left; x <= right; ++x) {
                if (across[x] != 0 && down[y] != 0) {
                    seen.cells.add(colour(x, y), Coord{across[x]} * down[y]);
                    if (x == left || x == right || y == top || y == bottom) {
                        seen.edge.add(colour(x, y), x == left || x == right ? down[y] : across[x]);
                    }
                } else if (lattice.is_line(bands_[0][x]) != lattice.is_line(bands_[1][y]) &&
                           x != 0 && x + 1 != across.size() && y != 0 && y + 1 != down.size()) {
                    // The first and last bands may be margins, which no line crosses.
                    seen.lines.add(colour(x, y), 1);
                }
            }
        }
        return seen;
    }

    /// The colour of a dead cell, by the surest sign that the picture gives.
    Pixel dead_colour(const Lattice& lattice, const Survey& seen, CellReading& reading) const
    {
        const Pixel first = seen.cells.commonest();
        const Pixel second = seen.cells.commonest(first);
        const std::optional<Pixel> line =
            seen.lines.total() != 0 ? std::optional(seen.lines.commonest()) : std::nullopt;
        const bool has_own_lines = line && seen.cells.share(*line) == 0;
        const bool is_large = seen.cells.total() >= 25;
        if (is_large && seen.edge.share(first) > 0.9 && first != second) {
            return first;
        }
        const bool has_margin = frame_ && bands_[0].front().width > lattice.widest_line;
        if (has_margin && (first == second ? !line || !pixels_differ(*line, *frame_)
                                           : !has_own_lines && seen.cells.share(*frame_) > 0)) {
            return *frame_;
        }
        if (first == second || (is_large && seen.cells.share(first) > 2.0 / 3)) {
            return first;
        }
        if (has_margin && seen.cells.share(*frame_) > 0) {
            return *frame_;
        }
        if (constexpr int plainly = 64;
            std::abs(saturation(first) - saturation(second)) > plainly) {
            return std::ranges::min(first, second, {}, saturation);
        }
        const auto [dark, light] = std::ranges::minmax({first, second}, {}, lightness);
        const bool lines_fade_into_dark =
            has_own_lines && pixel_distance(*line, dark) * 8 < pixel_distance(*line, light);
        const bool is_dark = lines_fade_into_dark || (is_large && seen.cells.share(dark) > 0.55);
        if (is_dark || (is_large && seen.cells.share(dark) > 0.45)) {
            reading.warnings.push_back(
                fmt::format("the {} cells were read as live", is_dark ? "lighter" : "darker"));
        }
        return is_dark ? dark : light;
    }

    CellReading read_on(const Lattice& lattice) const
    {
        const std::vector<int> across = cells_by_band(lattice, 0);
        const std::vector<int> down = cells_by_band(lattice, 1);
        if (std::ranges::max(across) == 0 || std::ranges::max(down) == 0) {
            return {};
        }
        const Survey seen = survey(lattice, across, down);
        CellReading reading;
        const Pixel dead = dead_colour(lattice, seen, reading);
        const Pixel second = seen.cells.commonest(dead);
        // If the "lines" are partly dead and partly live in colour, they are really cells, and this
        // lattice is wrong.
        if (seen.lines.total() != 0 && seen.lines.holds_only(dead, second) &&
            seen.lines.share(seen.lines.commonest()) < 1) {
            return {};
        }
        reading.shows_grid = seen.lines.total() != 0 && seen.lines.share(dead) < 0.5;
        reading.has_white_lines = reading.shows_grid && seen.lines.commonest() == white_pixel;
        // A margin in the dead colour counts as empty cells, unless a grid shows where the board
        // ends.
        const auto margin = [&](int axis) {
            const bool counts = frame_ && !pixels_differ(*frame_, dead) && !reading.shows_grid;
            return counts ? static_cast<Coord>(bands_[axis].front().width / lattice.pitch) : 0;
        };
        // What is much fainter than the live cells is a trail or a shadow.
        const int contrast = pixel_distance(seen.cells.farthest_from(dead), dead);
        PatternBuilder builder(context_.options().memory_limit);
        bool has_faint_cells = false;
        Point corner{0, margin(1)};
        for (std::size_t y = 0; y < down.size(); corner.y += down[y++]) {
            context_.options().budget.check();
            corner.x = margin(0);
            for (std::size_t x = 0; x < across.size() && down[y] != 0; corner.x += across[x++]) {
                if (across[x] == 0 || !pixels_differ(colour(x, y), dead)) {
                    continue;
                }
                const bool live = 3 * pixel_distance(colour(x, y), dead) > contrast;
                has_faint_cells = has_faint_cells || !live;
                for (Coord row = 0; live && row < down[y]; ++row) {
                    builder.add_run({corner.x, corner.y + row}, across[x]);
                }
            }
        }
        reading.cells = builder.build();
        if (!seen.cells.holds_only(dead, second)) {
            reading.warnings.push_back(
                fmt::format("the cells have several colours; all {}were read as live",
                            has_faint_cells ? "but the faintest " : ""));
        }
        return reading;
    }

    const ImageBands& image_;
    ReadContext& context_;
    AxisBands bands_;
    std::optional<Pixel> frame_;
};

} // namespace

bool read_big_cells(const ImageBands& image, ReadContext& context)
{
    if (image.is_too_large()) {
        context.warn("within the memory limit, the picture could not be searched for big cells; "
                     "each pixel was read as a cell");
    }
    const std::optional<CellReading> reading =
        image.wants_rows() ? BigCellReader(image, context).read() : std::nullopt;
    if (!reading) {
        return false;
    }
    context.built_world().cells = reading->cells;
    for (const std::string& warning : reading->warnings) {
        context.warn(warning);
    }
    return true;
}

} // namespace life
