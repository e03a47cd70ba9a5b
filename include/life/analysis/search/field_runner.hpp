#pragma once

#include "life/analysis/search/field_ash.hpp"
#include "life/analysis/search/free_ships.hpp"
#include "life/analysis/search/soup_runner.hpp"

namespace life {

/// Takes the census of the usual soup, several times as fast as a SoupRunner: one that stays within
/// a SoupField, and leaves only common spaceships and objects whose period divides four.
class FieldRunner {
public:
    /// SoupField::can_run must hold.
    FieldRunner(const Rule& rule, Target target, const Budget& budget);

    /// Gives nothing for a soup that is not of that kind. Throws Cancelled if the budget runs out.
    std::optional<SoupCensus> run(const Pattern& soup);

private:
    /// Gives a generation by which the field was asleep for good.
    std::optional<std::uint64_t> settle();

    Budget budget_;
    OrbitCache orbits_;
    SoupField field_;
    FreeShips ships_;
    FieldAshNamer ash_{orbits_};
};

} // namespace life
