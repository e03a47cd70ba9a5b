#pragma once

#include "life/tui/terminal/instant.hpp"

#include <optional>

namespace life {

/// Decides when a link is too slow for pictures, and when it is too slow for colour.
///
/// Giving one up clears the backlog, so an empty backlog cannot be the cue to bring it back: the
/// board would switch to and fro. It comes back only with a faster link or an emptier board.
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
    /// The size of the last picture, and the ink of the text that replaced it. Their ratio
    /// estimates what a later frame would take as a picture.
    double picture_bytes_ = 0;
    std::optional<std::size_t> ink_for_picture_;
};

} // namespace life
