#pragma once

#include "life/analysis/reactions/machine.hpp"

namespace life {

/// Cells that are taken off the board at some time, as if the next circuit had used them.
struct Removal {
    std::uint64_t time = 0;
    Pattern cells;
};

/// One signal's way through a circuit.
struct SignalPassage {
    /// In the order of their times.
    std::vector<Removal> removals;
    /// For each generation, the cells that differ from the circuit at rest.
    std::vector<Pattern> disturbance;
    /// Whether the circuit is at rest by the last of those generations, and stays so.
    bool is_clean = false;
    /// If it is clean: the spaceships that are leaving then.
    Ash ships;

    std::uint64_t end() const { return disturbance.size() - 1; }
};

/// Still lifes and oscillators on the unbounded plane, and one signal that is coming to them.
class Circuit {
public:
    /// `input_ship` is the input as a spaceship, if it is one. Its orbit belongs to `orbits`.
    Circuit(Machine at_rest, Pattern input, std::optional<PlacedOrbit> input_ship,
            Simulation& simulation, OrbitCache& orbits)
        : at_rest_(std::move(at_rest)), input_(std::move(input)), input_ship_(input_ship),
          simulation_(simulation), orbits_(orbits)
    {
    }

    /// Runs until the passage is clean, or the circuit seems broken for good. It is not clean if
    /// the cells of a removal are not there at its time.
    SignalPassage follow(std::vector<Removal> removals);

    /// The least spacing of inputs from which on each has the same clean passage as one alone.
    std::optional<std::uint64_t> repeat_time(const SignalPassage& passage);

    /// The same circuit without the oscillators that the passage never comes near, and so perhaps
    /// with a shorter period.
    Circuit working_part(const SignalPassage& passage) const;
    std::uint64_t period() const { return at_rest_.period; }

private:
    bool take_away(const Pattern& cells);
    std::optional<Ash> ships_if_at_rest(const Pattern& disturbance);
    std::uint64_t longest_disturbance(const SignalPassage& passage) const;
    bool can_fly_in(std::uint64_t ticks);
    bool passes_stream(const SignalPassage& passage, std::uint64_t spacing, bool flies_in);

    Machine at_rest_;
    Pattern input_;
    std::optional<PlacedOrbit> input_ship_;
    Simulation& simulation_;
    OrbitCache& orbits_;
};

} // namespace life
