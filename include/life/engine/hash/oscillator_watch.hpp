#pragma once

#include "life/engine/engine.hpp"

#include <map>

namespace life::hashlife {

/// Finds out whether a world is a set of oscillators that never touch, and then gives its cells at
/// any later generation. HashLife is slow on these, since a square with several of them in it
/// repeats only when all of them do.
///
/// It records one generation after another on a flat engine. The cells that were ever occupied
/// fall into separate islands, and each island must have come back to its first state.
class OscillatorWatch {
public:
    OscillatorWatch(Target target, std::size_t memory_limit);

    /// Call after each long step. `work` is the squares that it solved, and buys a share of that in
    /// watching, provided that the `bounds` of the occupied cells are small and have stayed put.
    void after_step(Engine& engine, const Rect& bounds, std::size_t work, const Budget& budget);

    bool found() const { return !islands_by_period_.empty(); }
    /// Only once found(), for a generation that the engine has not passed.
    Cells cells_at(const Count& generation) const;

private:
    void watch(Engine& engine, const Budget& budget);
    void look_for_periods(const Budget& budget);
    void give_up();

    Target target_;
    std::size_t memory_limit_;
    /// The bounds at which the pattern has stayed, with a margin.
    std::optional<Rect> area_;
    /// How many blocks may still be recorded.
    double allowance_ = 0;
    /// The squares of work that buy one block. It rises with each failure.
    double price_ = 24;

    std::unique_ptr<Engine> recorder_;
    Count start_;
    /// The cells at `start_` and each generation after it.
    std::vector<Cells> phases_;
    Pattern ever_occupied_;
    std::map<std::size_t, Pattern> islands_by_period_;
};

} // namespace life::hashlife
