#pragma once

#include "life/console/display/picture.hpp"
#include "life/format/pattern_file.hpp"
#include "life/tui/terminal/output/frame.hpp"
#include "life/tui/worker.hpp"

namespace life {

/// A pattern or saved game, opened and run on another thread, and shown as a short film.
class PatternPreview {
public:
    /// Call before each draw(). `source` is what `load` would take, or "" for nothing.
    void show(const std::string& source, const ReadOptions& options = {});
    void draw(Frame& frame, const Box& box, const DisplayStyle& look);
    /// The file's comments or figures, or why it cannot be shown.
    const std::string& caption() const { return film_.caption; }
    std::optional<std::chrono::milliseconds> next_change() const;

private:
    /// The first generations, and the area that they cover.
    struct Film {
        std::vector<World> frames;
        Rect area;
        std::string caption;
    };

    static Film film_of(const std::string& source, ReadOptions options, const Budget& budget);

    std::string source_;
    Film film_;
    Budget::Clock::time_point began_;
    Painter painter_;
    /// The worker writes its result here. Only it may use this while it is busy.
    Film filmed_;
    Worker filming_;
};

/// An area of a world in the middle of the box, as large as fits.
void draw_world(Frame& frame, const Box& box, const World& world, const Rect& area,
                Painter& painter, const DisplayStyle& look);

} // namespace life
