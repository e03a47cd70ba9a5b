#pragma once

#include "life/console/context.hpp"

namespace life {

/// Exhibits are small, so they need no more than this, whatever the player has chosen.
constexpr EngineOptions exhibit_engine{.threads = 1, .memory_limit = 32 << 20};

/// One stop of the demo's tour.
struct Exhibit {
    /// As `load` would take it.
    std::string source;
    std::string title;
    std::string summary;
    World world;
    /// How long to show it, and where to look.
    std::uint64_t ticks;
    Rect area;
};

/// The tour starts again after its last stop, with fresh soups.
Exhibit demo_exhibit(std::size_t index);

/// Puts it on the player's own board.
Command open_exhibit_command(const Exhibit& exhibit);

/// The full screen plays the tour by itself. Any other is given a picture of each stop.
void run_demo(QueryContext& context);

} // namespace life
