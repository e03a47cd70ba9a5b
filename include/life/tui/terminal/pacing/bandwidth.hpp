#pragma once

#include <cstddef>

namespace life {

/// How many bytes a second may go to the terminal.
struct Bandwidth {
    /// `unlimited` lifts the fixed rates. LinkWindow still limits a terminal that answers marks.
    enum class Mode { automatic, unlimited, capped };

    Mode mode = Mode::automatic;
    std::size_t bytes_per_second = 0;

    friend bool operator==(const Bandwidth&, const Bandwidth&) = default;
};

} // namespace life
