#pragma once

#include "life/tui/terminal/instant.hpp"

#include <optional>

namespace life {

/// Decides when a link is too tight for pictures, and when for colour.
///
/// Giving either up cures the backlog that led to it. So the way back does not depend on the
/// backlog, or the board would flap: it takes a faster link or an emptier board.
class QualityFallback {
public:
    struct Load {
        /// Glyphs that are not blank.
        std::size_t ink = 0;
        /// The frame before was not all sent.
        bool behind = false;
        /// The link's bytes a second, if known.
        std::optional<double> capacity;
        /// If the frame has a picture: about how many bytes all of it takes.
        std::optional<double> picture_bytes;
    };

    /// Call it for each new frame.
    void observe(const Load& load, Instant now);
    bool too_slow_for_colour() const { return colour_.given_up; }
    bool too_slow_for_pictures() const { return pictures_.given_up; }

private:
    struct Feature {
        void observe(double frame_bytes, const Load& load, Instant now);

        bool given_up = false;
        std::optional<Instant> change_wanted_since;
    };

    Feature colour_;
    Feature pictures_;
    /// The last picture, and the ink of the text that took its place. Their ratio tells what a
    /// picture of later text would take.
    double picture_bytes_ = 0;
    std::optional<std::size_t> ink_for_picture_;
};

} // namespace life
