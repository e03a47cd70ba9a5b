#pragma once

#include "life/rule/block_table.hpp"
#include "life/rule/grid.hpp"

#include <bit>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace life {

class RuleTree;

/// The state of empty space. Under a B0 rule it is live or alternates, and a World then stores the
/// cells that differ from it.
enum class Background { dead, live, alternating };

/// The fewest and the most live neighbours with which a live cell can survive.
struct SurvivalRange {
    int least = 0;
    int most = 0;
};

/// Bit n of `counts` is set if n neighbours let a cell survive.
constexpr std::optional<SurvivalRange> survival_range_of(unsigned counts)
{
    if (counts == 0) {
        return std::nullopt;
    }
    return SurvivalRange{std::countr_zero(counts), static_cast<int>(std::bit_width(counts)) - 1};
}

/// The next state under a rule of birth and survival. `lives` says whether a cell in state 0 is
/// born, or one in state 1 survives. Higher states decay whatever it says.
constexpr unsigned state_after(unsigned state, bool lives, int states)
{
    if (state <= 1 && lives) {
        return 1;
    }
    return state == 0 ? 0 : (state + 1) % states;
}

/// What a rule says of one of its states.
struct StateDescription {
    /// May be empty.
    std::string name;
    /// 0xRRGGBB, meant for a dark background.
    std::optional<std::uint32_t> colour;

    friend bool operator==(const StateDescription&, const StateDescription&) = default;
};

/// How a cell changes, whatever the grid. Each family of rules implements this, and the engine for
/// a family gets the concrete class from Rule::as(). Immutable.
class CellRule {
public:
    /// The state of the cell at an offset from the one in question.
    using StateAt = std::function<unsigned(Point offset)>;

    virtual ~CellRule() = default;

    /// The canonical spelling, which Golly also reads.
    virtual std::string name() const = 0;
    virtual int states() const = 0;
    /// Whether the states past 1 are the stages of a dying cell.
    virtual bool decays() const { return false; }
    /// How far away a neighbour can be.
    virtual int range() const { return 1; }
    virtual bool is_neighbour(Point offset) const = 0;
    /// The offsets of those of the eight nearest cells that are neighbours, clockwise from north.
    std::vector<Point> adjacent_neighbours() const;
    virtual Background background() const { return Background::dead; }

    /// Slow: for explaining one cell, not for running a world. By default it asks tree().
    virtual unsigned next_state(const StateAt& state_at, bool odd_generation) const;
    /// Nothing if no cell survives, or if the rule does not go by live neighbours.
    virtual std::optional<SurvivalRange> survival_range(bool odd_generation) const = 0;
    /// The whole rule, if it has two states, range 1 and a dead background. Otherwise null.
    virtual const BlockTable* block_table() const { return nullptr; }
    /// Why mutation cannot be used, as the end of "mutation has no meaning under ...". Or "".
    virtual std::string_view mutation_obstacle() const = 0;
    /// Why the rule cannot run on this grid, or empty if it can.
    virtual std::string grid_obstacle(const Grid& /*grid*/) const { return {}; }

    /// The whole rule, if it has range 1 and needs an engine for many states. Otherwise null.
    virtual std::shared_ptr<const RuleTree> tree() const { return nullptr; }
    /// One for each state, or none.
    virtual std::span<const StateDescription> state_descriptions() const { return {}; }
    /// Under History and Super, the two-state rule that the odd states follow. Otherwise null.
    virtual std::shared_ptr<const CellRule> unmarked() const { return nullptr; }
    /// The text of the rule's file. Empty for a rule that is built in or spelled out by its name.
    virtual std::string_view definition() const { return {}; }

    virtual bool equals(const CellRule& other) const = 0;
};

} // namespace life
