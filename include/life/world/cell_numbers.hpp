#pragma once

#include "life/core/pattern/pattern.hpp"
#include "life/core/pattern/viewport.hpp"

#include <vector>

namespace life {

using Planes = std::vector<Pattern>;
/// Moves, turns or cuts a pattern.
using PatternChange = std::function<Pattern(const Pattern&)>;

/// A number for each cell, nearly all of them 0. Immutable, and cheap to copy.
class CellNumbers {
public:
    CellNumbers() = default;
    /// Plane i holds the cells whose number has bit i set.
    explicit CellNumbers(Planes digits);

    /// The planes of bits, lowest first. The last plane is never empty.
    const Planes& digits() const { return digits_; }
    unsigned at(Point cell) const;
    /// The number in each pixel of a viewport whose pixels are single cells.
    std::vector<unsigned> sample(const Viewport& viewport) const;
    /// The cells whose number is `least` or more. `least` is not 0.
    Pattern at_least(unsigned least) const;

    CellNumbers mapped(const PatternChange& change) const;
    /// Both sets of numbers. No cell may have a number in both.
    CellNumbers joined(const CellNumbers& other) const;

    std::uint64_t hash() const;
    std::size_t footprint() const;
    friend bool operator==(const CellNumbers&, const CellNumbers&) = default;

private:
    Planes digits_;
};

/// Combines two hashes. Their order matters.
constexpr std::uint64_t mixed_hash(std::uint64_t first, std::uint64_t second)
{
    return (first << 29 | first >> 35) * 0x9e3779b97f4a7c15 + second;
}

} // namespace life
