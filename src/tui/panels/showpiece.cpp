#include "life/tui/panels/showpiece.hpp"

#include "life/analysis/settling/simulation.hpp"
#include "life/console/contests/demo.hpp"

namespace life {

Showpiece::Showpiece(const World& world, std::chrono::milliseconds tick_time)
    : engine_(make_short_run_engine(world, exhibit_engine)), world_(world), tick_time_(tick_time)
{
    engine_->load(world);
}

void Showpiece::advance(std::uint64_t ticks)
{
    engine_->advance(ticks, {});
    world_ = engine_->snapshot();
}

void Showpiece::keep_time()
{
    if (const auto now = Budget::Clock::now(); now >= due_) {
        due_ = std::max(due_, now - tick_time_ / 2) + tick_time_;
        advance(1);
    }
}

std::chrono::milliseconds Showpiece::time_to_next_tick() const
{
    return std::max(std::chrono::ceil<std::chrono::milliseconds>(due_ - Budget::Clock::now()), {});
}

void Showpiece::draw(Frame& frame, const Box& box, const Rect& area, const DisplayStyle& look)
{
    if (box.width < 1 || box.height < 1) {
        return;
    }
    // The rows that a cell takes. At 0 it takes half of one. Big cells are worth a little cropping.
    constexpr std::uint64_t largest = 2;
    const int size = static_cast<int>(
        std::min({box.width / 2 / area.width(), box.height * 8 / 7 / area.height(), largest}));
    const Point pixels = size == 0
                             ? Point{box.width, 2 * Coord{box.height}}
                             : Point{(box.width - 1) / (2 * size) + 1, (box.height - 1) / size + 1};
    const Canvas canvas =
        painter_.paint(world_, {area.centre() - Point{pixels.x / 2, pixels.y / 2},
                                static_cast<int>(pixels.x), static_cast<int>(pixels.y)});
    for (int y = 0; y < box.height; ++y) {
        for (int x = 0; x < box.width; ++x) {
            const bool just_died =
                size > 0 && canvas.at(x / size / 2, y / size) == Shade::just_died;
            const Mark mark = size == 0 ? mark_at(canvas, x, y, Marks::halves, look)
                                        : mark_at(canvas, x / size, y / size, Marks::wide, look);
            frame.put({box.x + x, box.y + y},
                      just_died ? Glyph{}
                                : Glyph{mark.character, {mark.foreground, mark.background}});
        }
    }
}

} // namespace life
