#pragma once

#include "life/console/display/display_style.hpp"
#include "life/console/scene.hpp"
#include "life/tui/terminal/output/frame.hpp"

namespace life {

/// The text of a lesson or puzzle, beside the board or below it.
class ExercisePane {
public:
    /// Takes its room from the view, and fits the view to each new picture.
    void lay_out(const std::optional<Attempt>& attempt, View& view, const DisplayStyle& look);
    /// Also draws the marks on the board, and a banner for a win.
    void draw(Frame& frame, const Scene& scene, const DisplayStyle& look) const;

    /// Whether it lies below the board, and not beside it.
    bool below() const { return box_.x == 0; }

private:
    Box box_;
    /// The picture that the view was last fitted to, and the room that the board had then.
    std::uint64_t fitted_picture_ = 0;
    Point fitted_room_;
};

} // namespace life
