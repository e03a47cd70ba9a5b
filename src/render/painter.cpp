#include "life/render/painter.hpp"

#include "life/render/forecast.hpp"
#include "life/render/palette.hpp"
#include "life/rule/table/marked_rule.hpp"

#include <utility>

namespace life {
namespace {

// Values of Painter::seen_.
constexpr std::int8_t seen_dying = -1;
constexpr std::int8_t seen_newborn = 1;
constexpr std::int8_t seen_young = 2;
constexpr std::int8_t seen_old = 12;

std::int8_t aged(std::int8_t before, bool live, int elapsed)
{
    if (live && before > 0) {
        return static_cast<std::int8_t>(std::min<int>(before + elapsed, seen_old));
    }
    if (elapsed == 0) {
        // Only an edit changes a cell within a generation.
        return live ? seen_newborn : std::min<std::int8_t>(before, 0);
    }
    if (live) {
        return seen_newborn;
    }
    return before > 0 && elapsed == 1 ? seen_dying : std::int8_t{0};
}

Shade shade_by_age(std::int8_t seen)
{
    // A table, since a soup would mispredict each branch.
    static constexpr auto shades = [] {
        std::array<Shade, seen_old - seen_dying + 1> table{Shade::just_died, Shade::dead,
                                                           Shade::newborn};
        std::fill(&table[seen_young - seen_dying], table.end(), Shade::young);
        table.back() = Shade::old;
        return table;
    }();
    return shades[seen - seen_dying];
}

/// Marks each of `pixels` as old if nothing around it is about to change. These are the cells whose
/// past the Painter missed; without this, a still life would show in mixed ages.
void age_still_cells(std::vector<std::int8_t>& seen, const std::vector<std::size_t>& pixels,
                     const World& world, const Viewport& viewport)
{
    if (pixels.empty() || !has_forecast(world.rule)) {
        return;
    }
    const Forecast next(world,
                        {viewport.corner - Point{1, 1}, viewport.width + 2, viewport.height + 2});
    for (const std::size_t i : pixels) {
        const int x = static_cast<int>(i) % viewport.width;
        const int y = static_cast<int>(i) / viewport.width;
        bool still = seen[i] > 0;
        for (int near = 0; near < 9 && still; ++near) {
            still = next.at(x + near % 3, y + near / 3).change == CellForecast::Change::none;
        }
        seen[i] = still ? seen_old : seen[i];
    }
}

/// How many cells make a pixel count as full: the 98th percentile of the occupied pixels.
float cells_in_full_pixel(const std::vector<float>& cells)
{
    constexpr std::size_t most_samples = 2048;
    const auto occupied = static_cast<std::size_t>(cells.size() - std::ranges::count(cells, 0.0F));
    const std::size_t stride = occupied / most_samples | 1;
    std::vector<float> samples{0};
    for (std::size_t i = 0; i < cells.size(); i += stride) {
        if (cells[i] > 0) {
            samples.push_back(cells[i]);
        }
    }
    const auto high = samples.end() - 1 - std::ssize(samples) / 50;
    std::ranges::nth_element(samples, high);
    return std::max(3.0F, *high);
}

void shade_states(Canvas& canvas, const Cells& cells)
{
    const unsigned first = colours_by_state(canvas.rule) ? 1 : 2;
    const std::vector<unsigned> states = cells.sample_states(canvas.viewport);
    for (std::size_t i = 0; i < states.size(); ++i) {
        if (states[i] >= first) {
            canvas.shades[i] = shade_of_state(states[i]);
        } else if (first == 1) {
            canvas.shades[i] = Shade::dead;
        }
    }
}

/// Zoomed out, all markings look like the envelope, and live cells hide them.
void shade_markings(Canvas& canvas, const Cells& cells)
{
    const std::vector<float> marked = cells.sample_density(canvas.viewport);
    for (std::size_t i = 0; i < marked.size(); ++i) {
        if (marked[i] > 0 && canvas.shades[i] == Shade::dead) {
            canvas.shades[i] = shade_of_state(envelope_states.front());
        }
    }
}

void shade_cells(Canvas& canvas, const Pattern& cells, Shade shade)
{
    const auto pixels = sample(cells, canvas.viewport);
    for (std::size_t i = 0; i < pixels.size(); ++i) {
        canvas.shades[i] = pixels[i] > 0 ? shade : canvas.shades[i];
    }
}

Rect area_under(const Viewport& viewport)
{
    const auto cell = [&](Wide x, Wide y) {
        return clamp_point(
            {(viewport.corner.x + x) << viewport.shift, (viewport.corner.y + y) << viewport.shift});
    };
    return Rect::between(cell(0, 0), cell(viewport.width, viewport.height));
}

} // namespace

Viewport viewport_over(const Rect& area, int width, int height)
{
    for (int shift = 0;; ++shift) {
        const Rect pixels{area.left >> shift, area.top >> shift, area.right >> shift,
                          area.bottom >> shift};
        // An area that crosses an axis never takes fewer than two pixels.
        if (std::cmp_less_equal(pixels.width(), std::max(width, 2)) &&
            std::cmp_less_equal(pixels.height(), std::max(height, 2))) {
            return {pixels.top_left(), static_cast<int>(pixels.width()),
                    static_cast<int>(pixels.height()), shift};
        }
    }
}

Shade Canvas::at(int x, int y) const
{
    const bool inside = x >= 0 && y >= 0 && x < viewport.width && y < viewport.height;
    return inside ? shades[y * viewport.width + x] : Shade::dead;
}

Canvas Painter::paint(const World& world, const Viewport& viewport)
{
    Canvas canvas{viewport, std::vector(viewport.size(), Shade::dead), world.rule};
    if (canvas.shades.empty()) {
        return canvas;
    }
    const auto cells = sample(world.cells.live(), viewport);
    if (viewport.shift > 0 && world.rule.cells().unmarked()) {
        shade_by_density(canvas, sample(world.living(), viewport));
        shade_markings(canvas, world.cells);
    } else if (viewport.shift > 0) {
        shade_by_density(
            canvas, world.cells.has_higher_states() ? world.cells.sample_density(viewport) : cells);
    } else {
        observe(world, viewport, cells);
        std::transform(seen_.begin(), seen_.end(), canvas.shades.begin(), shade_by_age);
        if (world.rule.states() > 2) {
            shade_states(canvas, world.cells);
        }
        if (!world.spores.empty()) {
            shade_cells(canvas, world.spores, Shade::spore);
        }
    }
    viewport_ = viewport;
    generation_ = world.generation;
    if (world.mutation.on()) {
        shade_cells(canvas, mutants_under(world, viewport), Shade::mutant);
    }
    return canvas;
}

/// Finding mutants costs as much as the area holds, so they are kept while the world stands still.
const Pattern& Painter::mutants_under(const World& world, const Viewport& viewport)
{
    const auto area = overlap(area_under(viewport), world.bounds().value_or(Rect{}));
    const std::uint64_t hash = mixed_hash(world.hash(), world.mutation.threshold);
    if (hash != searched_hash_ || (area && !searched_.contains(*area))) {
        const Rect wanted = area.value_or(Rect{});
        World part = world;
        part.cells = world.cells.live().cropped(wanted);
        mutants_ = part.mutants();
        searched_ = wanted;
        searched_hash_ = hash;
    }
    return mutants_;
}

/// Fullness is relative, so that thin structures show as well as soups do.
void Painter::shade_by_density(Canvas& canvas, const std::vector<float>& cells)
{
    // A scale that followed every frame would make still parts of the board flicker.
    if (const float full = cells_in_full_pixel(cells); canvas.viewport.shift != viewport_.shift ||
                                                       full > 1.4F * full_pixel_ ||
                                                       full < 0.7F * full_pixel_) {
        full_pixel_ = full;
    }
    using enum Shade;
    constexpr std::array<Shade, Canvas::fullest + 1> shades{dead,   sparse, sparse, medium, medium,
                                                            medium, dense,  dense,  dense};
    const float step = Canvas::fullest / full_pixel_;
    canvas.fullness.resize(cells.size());
    for (std::size_t i = 0; i < cells.size(); ++i) {
        const float steps = std::min<float>(0.99F + cells[i] * step, Canvas::fullest);
        const int fullness = std::max(static_cast<int>(steps), cells[i] > 0 ? 1 : 0);
        canvas.fullness[i] = static_cast<std::uint8_t>(fullness);
        canvas.shades[i] = shades[fullness];
    }
}

void Painter::observe(const World& world, const Viewport& viewport, const std::vector<float>& live)
{
    const bool continues = viewport_.shift == 0 && world.generation >= generation_;
    const int elapsed = static_cast<int>(
        std::min<std::uint64_t>((world.generation - generation_).saturated(), seen_old));
    // A picture can have a million pixels, so aged() is tabulated for them.
    std::array<std::array<std::int8_t, 2>, seen_old - seen_dying + 1> next{};
    for (std::int8_t before = seen_dying; before <= seen_old; ++before) {
        next[before - seen_dying] = {aged(before, false, elapsed), aged(before, true, elapsed)};
    }
    const auto near = [](Wide distance) {
        return static_cast<Coord>(std::clamp<Wide>(distance, INT32_MIN, INT32_MAX));
    };
    const WidePoint moved = widen(viewport.corner) - widen(viewport_.corner);
    const Point scroll{near(moved.x), near(moved.y)};
    const Point old_size = continues ? Point{viewport_.width, viewport_.height} : Point{};
    // More pixels than any text screen has. Forecasting larger pictures would slow them greatly.
    constexpr std::size_t most_forecast = 1 << 17;
    const bool forecasts = viewport_.size() > 0 && viewport.size() <= most_forecast &&
                           (elapsed > 1 || world.generation >= seen_old);

    std::vector<std::int8_t> seen(viewport.size());
    // The pixels whose past was missed.
    std::vector<std::size_t> unseen;
    const Coord width = viewport.width;
    for (Coord y = 0; y < viewport.height; ++y) {
        // The columns that were in sight before.
        const bool row_known = y + scroll.y >= 0 && y + scroll.y < old_size.y;
        const Coord first = std::clamp<Coord>(-scroll.x, 0, width);
        const Coord end = row_known ? std::clamp(old_size.x - scroll.x, first, width) : first;
        const float* cells = &live[y * width];
        std::int8_t* row = &seen[y * width];
        const auto first_sight = [](float cell) { return cell > 0 ? seen_young : std::int8_t{0}; };
        std::transform(cells, cells + first, row, first_sight);
        std::transform(cells + end, cells + width, row + end, first_sight);
        if (first < end) {
            std::transform(cells + first, cells + end,
                           &seen_[(y + scroll.y) * old_size.x + first + scroll.x], row + first,
                           [&](float cell, std::int8_t before) {
                               return next[before - seen_dying][static_cast<int>(cell)];
                           });
        }
        for (Coord x = 0; forecasts && x < width; ++x) {
            if (row[x] > 0 && (x < first || x >= end || elapsed > 1)) {
                unseen.push_back(y * width + x);
            }
        }
    }
    age_still_cells(seen, unseen, world, viewport);
    seen_ = std::move(seen);
}

} // namespace life
