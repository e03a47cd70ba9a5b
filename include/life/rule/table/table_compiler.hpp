#pragma once

#include "life/rule/table/tree_nodes.hpp"

#include <exception>
#include <string_view>

namespace life {

/// A @TABLE's symmetry: the other orders of its neighbours that each transition also matches.
struct TableSymmetry {
    std::string_view name;
    /// The order of the rotation: 4 for rotate4.
    std::size_t turns = 1;
    bool reflects = false;
    /// Whether the neighbours match in any order.
    bool permutes = false;
};

struct TableNeighbourhood {
    std::string_view name;
    /// In the order of a transition's inputs: the centre, and then its neighbours clockwise.
    std::vector<Point> cells;
    std::vector<TableSymmetry> symmetries;
};

/// The table would take more than TableCompiler's limits of memory or time.
class TableTooLarge : public std::exception {};

/// Turns transitions, of which the first to match wins, into a decision tree.
///
/// The tree reads one cell at each level. A *demand* is what a transition still requires of the
/// cells not yet read, and a *candidate* is a demand with the transition's result. Each node stands
/// for a list of candidates, and its branch for a state keeps those that accept the state. Equal
/// demands get the same number, so equal lists are easy to find, and share a node.
class TableCompiler {
public:
    static constexpr std::size_t max_bytes = std::size_t{128} << 20;
    /// About a second's worth.
    static constexpr std::size_t max_work = 400'000'000;

    /// Names a set of states. The set of one state has the number of that state.
    using StateSet = std::uint32_t;

    TableCompiler(int states, const TableNeighbourhood& neighbourhood,
                  const TableSymmetry& symmetry);

    StateSet set_of(std::vector<std::uint32_t> states);
    /// Adds a transition, and its symmetries. `cells` has a set for each cell of the neighbourhood.
    void add(std::span<const StateSet> cells, unsigned result);
    /// A cell that no transition matches stays as it is.
    RuleTree finish();

private:
    using Demand = std::uint32_t;
    /// A Demand shifted left by 8, with the result in the low byte.
    using Candidate = std::uint32_t;

    /// One way to meet a demand: the next cell is in `set`, and the cells after it meet `rest`.
    struct DemandStep {
        StateSet set;
        Demand rest;
    };

    struct DemandSteps {
        std::uint32_t first = 0;
        std::uint32_t count = 0;
        bool always_met = false;
        /// The number of the last list in which simplify() met it, for dropping repeats.
        std::uint32_t seen_in = 0;
    };

    /// For one level of the tree: the lists met so far, their nodes, and scratch space.
    struct InputLists {
        SequenceTable known;
        std::vector<std::uint32_t> entries;
        std::vector<std::vector<Candidate>> branches;
    };

    Demand demand_of(std::span<const DemandStep> steps);
    Demand in_order(std::span<const StateSet> cells);
    Demand in_any_order(std::span<const StateSet> sorted_cells);
    void add_candidate(StateSet centre, Demand neighbours, unsigned result);

    std::uint32_t entry_for(std::size_t input, std::vector<Candidate>& list);
    std::uint32_t build_node(std::size_t input, std::span<const Candidate> list);
    void simplify(std::vector<Candidate>& list);
    void spend(std::size_t work);

    unsigned states_;
    std::size_t neighbours_;
    TableSymmetry symmetry_;
    SequenceTable sets_;
    StateSet any_state_;

    SequenceTable demand_numbers_;
    std::vector<DemandSteps> demands_;
    std::vector<DemandStep> steps_;
    SequenceTable unordered_cells_;
    std::vector<Demand> unordered_demands_;

    std::vector<Candidate> transitions_;
    std::vector<InputLists> inputs_;
    std::uint32_t lists_simplified_ = 0;
    TreeNodes nodes_;
    std::size_t work_ = 0;
    std::size_t next_check_ = 0;
};

} // namespace life
