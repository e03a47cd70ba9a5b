#pragma once

#include "life/core/rule.hpp"

#include <array>
#include <cstdint>

namespace life {

/// A rule of counts, as an exclusive-or of products of five inputs: the centre, then the four
/// binary digits of the number of live cells in the neighbourhood, centre included.
/// Bit i is set if the product of the inputs named by the bits of i is a term.
using CountTerms = std::uint32_t;

/// A 3 by 3 table as a reduced, ordered decision diagram.
struct DecisionDiagram {
    /// The value of node `live` where the level's cell is live, and of node `dead` elsewhere.
    struct Choice {
        std::uint8_t dead;
        std::uint8_t live;

        friend bool operator==(Choice, Choice) = default;
    };

    /// The cell that each level looks at, from the leaves up. Corners come first because rules
    /// that are symmetric then share more nodes.
    static constexpr std::array<Point, 9> cells{
        {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}, {0, -1}, {1, 0}, {0, 1}, {-1, 0}, {0, 0}}};
    /// Nodes 0 and 1 are the constants.
    static constexpr unsigned first_choice = 2;
    /// There are 2 + 12 functions of the lowest two levels, and 64 + 32 + ... + 1 places above.
    static constexpr unsigned max_nodes = first_choice + 14 + 127;

    std::array<Choice, max_nodes> nodes{};
    /// One past the last node of each level.
    std::array<std::uint8_t, cells.size()> level_end{};
    std::uint8_t root = 0;
};

/// A rule's table in the cheapest form that the kernels of logic-inl.hpp can run.
struct RuleCircuit {
    enum class Kind { conway, moore_counts, hexagonal_counts, von_neumann_counts, diagram };

    Kind kind = Kind::conway;
    CountTerms terms = 0;
    DecisionDiagram diagram;
};

RuleCircuit circuit_for(Counts counts, Neighbourhood neighbourhood);
RuleCircuit circuit_for(const RuleTable& table, Neighbourhood neighbourhood);

} // namespace life
