#include "life/tui/panels/pattern_preview.hpp"

#include "life/core/error.hpp"
#include "life/core/text.hpp"
#include "life/engine/engine.hpp"
#include "life/game/storage/game_files.hpp"
#include "life/tui/screen/drawing.hpp"

#include <fmt/format.h>

namespace life {
namespace {

constexpr std::chrono::milliseconds preview_tick{100};
/// The film stops after this long, so that an idle panel uses no processor time.
constexpr std::chrono::seconds longest_preview{30};

} // namespace

PatternPreview::Film PatternPreview::film_of(const std::string& source, ReadOptions options,
                                             const Budget& budget)
{
    constexpr std::size_t memory = 64 << 20;
    Film film;
    try {
        options.memory_limit = memory;
        options.budget = budget;
        const PatternFile file = open_world(source, options);
        film.frames = {file.world};
        film.area = file.world.bounds().value_or(Rect{});
        film.caption = fmt::format("Generation {}, {}. {}", count_text(file.world.generation, 15),
                                   counted(file.world.population(), "cell"),
                                   joined(file.notes.comments, " ").substr(0, 400));
        const auto engine = make_engine({.threads = 1, .memory_limit = memory});
        const Rect farthest = film.area.grown(10);
        if (file.world.population() >= 20'000) {
            return film;
        }
        engine->load(file.world);
        while (film.frames.size() < 120 && !budget.spent()) {
            engine->advance(1, budget);
            World world = engine->snapshot();
            if (same_state(world, file.world)) {
                break;
            }
            film.area = *overlap(*hull(film.area, world.bounds()), farthest);
            film.frames.push_back(std::move(world));
        }
    } catch (const Cancelled&) {
        film.caption = film.frames.empty() ? "Too large for a preview." : film.caption;
    } catch (const Error& error) {
        film.caption =
            film.frames.empty() ? fmt::format("No preview: {}.", error.what()) : film.caption;
    }
    return film;
}

void PatternPreview::show(const std::string& source, const ReadOptions& options)
{
    if (filming_.done()) {
        filming_.finish();
        film_ = std::move(filmed_);
        began_ = Budget::Clock::now();
        painter_ = {};
    }
    if (source_ == source && !source.empty()) {
        return;
    }
    film_ = {};
    source_.clear();
    filming_.cancel();
    if (!filming_.busy() && !source.empty()) {
        source_ = source;
        filming_.start([this, source, options](const Budget& budget) {
            filmed_ = film_of(source, options, budget.within(std::chrono::milliseconds(400)));
        });
    }
}

void PatternPreview::draw(Frame& frame, const Box& box, const DisplayStyle& look)
{
    if (!film_.frames.empty()) {
        const auto tick = static_cast<std::size_t>((Budget::Clock::now() - began_) / preview_tick);
        draw_world(frame, box, film_.frames[tick % film_.frames.size()], film_.area, painter_,
                   look);
    }
}

std::optional<std::chrono::milliseconds> PatternPreview::next_change() const
{
    if (filming_.busy()) {
        return preview_tick / 5;
    }
    const bool plays = film_.frames.size() > 1 && Budget::Clock::now() - began_ < longest_preview;
    return plays ? std::optional(preview_tick) : std::nullopt;
}

void draw_world(Frame& frame, const Box& box, const World& world, const Rect& area,
                Painter& painter, const DisplayStyle& look)
{
    if (box.height < 2 || box.width < 2) {
        return;
    }
    const bool roomy = fits_in(area, box.width / 2, box.height);
    const Viewport viewport = viewport_over(area, box.width, 2 * box.height);
    const auto rows =
        picture(painter.paint(world, viewport), roomy ? Marks::wide : Marks::halves, look);
    const Box place =
        centred_in(box, roomy ? 2 * viewport.width : viewport.width, static_cast<int>(rows.size()));
    draw_lines(frame, place, rows);
}

} // namespace life
