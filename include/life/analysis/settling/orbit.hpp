#pragma once

#include "life/analysis/settling/list_rule.hpp"
#include "life/core/budget.hpp"

#include <span>
#include <string>

namespace life {

/// One period of cells that return to their own shape.
struct Orbit {
    std::vector<CellList> phases;
    /// How far the cells move in one period.
    Point shift;
    /// The bounds of all the phases together.
    Rect envelope;
    /// That of the rule: other cells can have no effect from further away.
    Coord reach = island_reach;

    std::uint64_t period() const { return phases.size(); }
    bool moves() const { return shift != Point{}; }
    bool same_velocity(const Orbit& other) const;

    /// The cells at any time, past or future, are this phase moved by this offset.
    const CellList& phase_at(Wide time) const;
    WidePoint offset_at(Wide time) const;
};

/// The most cells, summed over the phases, that an orbit may have.
constexpr std::uint64_t max_orbit_cells = 2'000'000;

/// The same limit for getting an apgcode. It is lower because encoding cannot be cancelled.
constexpr std::uint64_t most_coded_cells = 500'000;

/// Runs the cells alone on the plane. Gives nothing unless they return within `max_period`.
std::optional<Orbit> trace_orbit(const CellList& cells, const ListRule& rule,
                                 std::uint64_t max_period, const Budget& budget = {});

/// Whether the cells, run alone, return in another place within `max_period`.
bool is_spaceship(const CellList& cells, const ListRule& rule, std::uint64_t max_period);

/// The canonical apgcode of an object. `phases` must be one whole period of it.
std::string apgcode_of(std::span<const CellList> phases, bool moves, const ListRule& rule);

} // namespace life
