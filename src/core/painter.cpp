#include "life/core/painter.hpp"

#include <cmath>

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
    if (seen <= 0) {
        return seen == 0 ? Shade::dead : Shade::just_died;
    }
    if (seen == seen_newborn) {
        return Shade::newborn;
    }
    return seen < seen_old ? Shade::young : Shade::old;
}

/// The limits are shares of the fullest pixel, so that thin structures show as well as soups do.
void shade_by_density(Canvas& canvas, const std::vector<float>& cells)
{
    const float fullest = std::max(3.0F, *std::max_element(cells.begin(), cells.end()));
    for (std::size_t i = 0; i < cells.size(); ++i) {
        if (cells[i] > 0.6F * fullest) {
            canvas.shades[i] = Shade::dense;
        } else if (cells[i] > 0) {
            canvas.shades[i] = cells[i] > 0.3F * fullest ? Shade::medium : Shade::sparse;
        }
    }
}

void shade_decay(Canvas& canvas, const World& world)
{
    std::vector<int> decay(canvas.lens.size());
    for (std::size_t bit = 0; bit < world.decay.size(); ++bit) {
        const auto plane = sample(world.decay[bit], canvas.lens);
        for (std::size_t i = 0; i < decay.size(); ++i) {
            decay[i] |= plane[i] > 0 ? 1 << bit : 0;
        }
    }
    constexpr int first = static_cast<int>(Shade::decay_1);
    constexpr int ramp = static_cast<int>(Shade::decay_6) - first + 1;
    const int dying_states = std::max(world.rule.states - 2, 1);
    for (std::size_t i = 0; i < decay.size(); ++i) {
        if (decay[i] != 0) {
            const int step = std::min((decay[i] - 1) * ramp / dying_states, ramp - 1);
            canvas.shades[i] = static_cast<Shade>(first + step);
        }
    }
}

void shade_cells(Canvas& canvas, const Pattern& cells, Shade shade)
{
    const auto pixels = sample(cells, canvas.lens);
    for (std::size_t i = 0; i < pixels.size(); ++i) {
        canvas.shades[i] = pixels[i] > 0 ? shade : canvas.shades[i];
    }
}

/// Finding mutants costs as much as the world holds, so the world is cut down to the lens first.
Pattern visible_mutants(World world, const Lens& lens)
{
    const auto cell = [&](Wide x, Wide y) {
        return clamp_point({(lens.corner.x + x) << lens.shift, (lens.corner.y + y) << lens.shift});
    };
    world.live = world.live.cropped(Rect::between(cell(0, 0), cell(lens.width, lens.height)));
    return world.mutants();
}

} // namespace

Shade Canvas::at(int x, int y) const
{
    const bool inside = x >= 0 && y >= 0 && x < lens.width && y < lens.height;
    return inside ? shades[y * lens.width + x] : Shade::dead;
}

Canvas Painter::paint(const World& world, const Lens& lens)
{
    Canvas canvas{lens, std::vector(lens.size(), Shade::dead)};
    if (canvas.shades.empty()) {
        return canvas;
    }
    auto cells = sample(world.live, lens);
    observe(world, lens, cells);
    if (lens.shift > 0) {
        for (const Pattern& plane : world.decay) {
            const auto dying = sample(plane, lens);
            std::transform(cells.begin(), cells.end(), dying.begin(), cells.begin(),
                           [](float a, float b) { return std::max(a, b); });
        }
        shade_by_density(canvas, cells);
    } else {
        std::transform(seen_.begin(), seen_.end(), canvas.shades.begin(), shade_by_age);
        if (world.rule.states > 2) {
            shade_decay(canvas, world);
        }
        if (!world.spores.empty()) {
            shade_cells(canvas, world.spores, Shade::spore);
        }
    }
    if (world.mutation.on()) {
        shade_cells(canvas, visible_mutants(world, lens), Shade::mutant);
    }
    return canvas;
}

void Painter::observe(const World& world, const Lens& lens, const std::vector<float>& live)
{
    const bool continues = lens.shift == lens_.shift && world.generation >= generation_;
    const int elapsed = static_cast<int>(
        std::min<std::uint64_t>((world.generation - generation_).saturated(), seen_old));
    const WidePoint scroll = widen(lens.corner) - widen(lens_.corner);
    std::vector<std::int8_t> seen(lens.size());
    for (int y = 0; y < lens.height; ++y) {
        for (int x = 0; x < lens.width; ++x) {
            const std::size_t i = y * lens.width + x;
            const WidePoint was = scroll + WidePoint{x, y};
            if (continues && was.x >= 0 && was.y >= 0 && was.x < lens_.width &&
                was.y < lens_.height) {
                const auto before = seen_[static_cast<std::size_t>(was.y * lens_.width + was.x)];
                seen[i] = aged(before, live[i] > 0, elapsed);
            } else if (live[i] > 0) {
                seen[i] = seen_young;
            }
        }
    }
    seen_ = std::move(seen);
    lens_ = lens;
    generation_ = world.generation;
}

} // namespace life
