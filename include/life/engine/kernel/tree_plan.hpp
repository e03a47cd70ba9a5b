#pragma once

#include "life/rule/table/rule_tree.hpp"

#include <array>

namespace life {

/// A function of a byte, which vector shuffles can look up one piece at a time.
struct ByteTable {
    static constexpr unsigned piece = 16;

    alignas(piece) std::array<std::uint8_t, 256> entries{};
    /// How many entries matter.
    unsigned size = 1;
};

/// A RuleTree as a few table lookups for each cell.
///
/// The states that the tree treats alike at an input form a class. A lookup takes several inputs at
/// once: its index is the result of the lookup before, plus a multiple of each input's class.
struct TreePlan {
    static constexpr std::size_t most_digits = 3;

    struct Input {
        Point offset;
        /// A multiple of each state's class. States past the table's size have its last entry.
        ByteTable classes;
    };

    /// Inputs whose sum fits a byte.
    struct Digit {
        std::vector<Input> inputs;
        std::uint32_t weight = 1;
    };

    struct Lookup {
        /// The first has a weight of 1. Those that are not needed have no inputs.
        std::array<Digit, most_digits> digits;
        std::vector<std::uint32_t> table;
        /// `table` as bytes, in a narrow plan.
        ByteTable narrow_table;
    };

    /// The last lookup gives the next state.
    std::vector<Lookup> lookups;
    /// The last lookup's table as bytes, which take a quarter of the space in the cache.
    std::vector<std::uint8_t> final_states;
    /// Whether every index fits a byte, so that each lookup has one digit and is done by shuffles.
    bool narrow = false;
};

TreePlan plan_for(const RuleTree& tree);

} // namespace life
