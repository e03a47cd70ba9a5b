#pragma once

#include "life/world/editing.hpp"

namespace life {

/// One of the eight ways to lay a piece down: turned clockwise, and then perhaps mirrored.
struct Orientation {
    int quarter_turns = 0;
    /// Left and right are swapped.
    bool mirrored = false;

    Orientation then(Turn turn) const;
    /// The words that the `place` command takes for it: "", "rot90", "flipy", "rot90 flipx".
    std::string_view words() const;
    /// Whether words() is at most one word. Only the reflections in a diagonal take two.
    bool is_one_word() const { return !mirrored || quarter_turns % 2 == 0; }

    friend bool operator==(Orientation, Orientation) = default;
};

/// Those that are quickest to type come first.
constexpr std::array<Orientation, 8> orientations{
    {{0}, {1}, {2}, {3}, {0, true}, {2, true}, {1, true}, {3, true}}};

Piece oriented(Piece piece, Orientation orientation);

} // namespace life
