#pragma once

#include "life/world/cell_numbers.hpp"

namespace life {

/// A state from 0 to 255 for each cell of the plane. Immutable, and cheap to copy.
class Cells {
public:
    Cells() = default;
    /// These cells are in state 1, and all others in state 0.
    Cells(Pattern live) : live_(std::move(live)) {}

    unsigned state_at(Point cell) const;
    /// The cells in state 1.
    const Pattern& live() const { return live_; }
    /// The cells in any state but 0.
    Pattern occupied() const;
    Pattern odd() const;
    /// The cells in `state` or a higher one. `state` must be at least 2.
    Pattern from_state(unsigned state) const { return higher_.at_least(state - 1); }
    /// The cells in exactly `state`, which must be at least 2.
    Pattern in_state(unsigned state) const { return from_state(state) - from_state(state + 1); }
    bool has_higher_states() const { return !higher_.digits().empty(); }

    // These two cover all the occupied cells, whatever their states.
    Count population() const { return occupied().population(); }
    std::optional<Rect> bounds() const;

    /// The state in each pixel of a viewport whose pixels are single cells.
    std::vector<unsigned> sample_states(const Viewport& viewport) const;
    /// About how many cells of each pixel are occupied.
    std::vector<float> sample_density(const Viewport& viewport) const;

    /// A copy with every cell of `area` in `state`.
    Cells painted(const Pattern& area, unsigned state) const;
    /// A copy with the occupied cells of `top` laid over it.
    Cells overlaid(const Cells& top) const;
    /// A copy that is moved, turned or cut, with each cell keeping its state.
    Cells mapped(const PatternChange& change) const;
    Cells moved(Point offset) const;

    std::uint64_t hash() const { return mixed_hash(higher_.hash(), live_.hash()); }
    std::size_t footprint() const { return live_.footprint() + higher_.footprint(); }
    friend bool operator==(const Cells&, const Cells&) = default;

private:
    // See cell_planes.hpp.
    friend Planes planes_of(const Cells& cells);
    friend Cells cells_from_planes(Planes planes);

    Pattern live_;
    /// State - 1, for each cell in state 2 or more.
    CellNumbers higher_;
};

} // namespace life
