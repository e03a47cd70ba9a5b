#pragma once

#include "life/analysis/objects/forms.hpp"
#include "life/analysis/settling/ash.hpp"

namespace life {

/// Tells whether a spaceship could have flown to its place from far away. Threads may share it.
///
/// The board's periodic objects are run backwards with the ship. The past of its other cells is not
/// known, so they are taken to have stood where they are. On a board with joined edges nothing is
/// far away, and every place counts.
class ShipApproach {
public:
    /// The forms are those of a spaceship with this period.
    ShipApproach(const World& board, std::span<const PatternForm> forms, std::uint64_t period,
                 const Budget& budget);

    /// Whether the way in was clear for that form, with its top-left now at `corner`.
    bool is_clear(std::size_t form, Point corner) const;

private:
    OrbitCache orbits_;
    /// One for each form. Null for one that is too large to follow.
    std::vector<const Orbit*> ships_;
    Ash objects_;
    std::vector<Island> others_;
};

} // namespace life
