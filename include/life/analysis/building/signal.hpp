#pragma once

#include "life/analysis/building/herschel.hpp"
#include "life/analysis/building/lanes.hpp"

namespace life {

/// What goes into a circuit, or comes out of it.
struct SignalObject {
    /// A spaceship without a name has its apgcode.
    std::string name;
    /// For an output, the first generation at which it stands free.
    Count generation;
    /// At that generation.
    Rect bounds;
    std::optional<ShipTrack> ship;
    std::optional<Herschel> herschel;
};

/// What a circuit does with its input, after which it is as it was.
struct Signal {
    /// The library's name for the circuit, or "".
    std::string circuit;
    SignalObject input;
    /// In the order of their generations. An eater has none.
    std::vector<SignalObject> outputs;
    /// That of the parts of the circuit which the signal comes near.
    std::uint64_t period = 1;
    /// The least spacing of inputs from which on each multiple of the period works. Nothing if even
    /// distant inputs collide, as when the output leaves by the lane of the input.
    std::optional<std::uint64_t> repeat_time;
};

/// Gives nothing unless the world is still lifes and oscillators, with one spaceship or small
/// methuselah that they turn into spaceships, Herschels or nothing. docs/circuits.md has the method
/// and the limits. Throws Cancelled if the budget runs out.
std::optional<Signal> find_signal(const World& world, const EngineOptions& options,
                                  const Budget& budget);

} // namespace life
