#include "life/rule/table/marked_rule.hpp"

#include "life/rule/table/rule_tree.hpp"

#include <bit>

namespace life {
namespace {

// Super's states, as data/super_states.txt names them.
constexpr unsigned marked_live = 3;
constexpr unsigned marked_dead = 4;
constexpr unsigned start_live = 5;
constexpr unsigned gate_live = 7;
constexpr unsigned gate_dead = 8;
constexpr unsigned second_trail = 9;
constexpr unsigned third_trail = 11;
constexpr unsigned first_without_trail = 13;
constexpr unsigned vanishing_label = 14;
constexpr unsigned removable_label = 16;
constexpr unsigned first_label = 18;
constexpr unsigned second_label = 20;
constexpr unsigned third_label = 22;
constexpr unsigned hidden_label = 24;

/// A set of live states. These are the odd ones, so state s is bit s / 2.
using LiveStates = std::uint16_t;

constexpr LiveStates only(unsigned state) { return static_cast<LiveStates>(1U << state / 2); }
/// first_without_trail and every live state above it.
constexpr unsigned all_without_trail = ~(only(first_without_trail) - 1U);

/// The summary, as in SummarisedRule, of the cells seen so far. The centre is seen first.
struct MarkedSummary {
    /// Where these cells lead in the base rule's tree, which has at most 1,024 entries.
    std::uint16_t place = 0;
    std::uint16_t centre = 0;
    /// The states of the live neighbours, as with_parent() simplifies them.
    LiveStates parents = 0;
    bool beside_boundary = false;
    /// Whether a neighbour makes this label change.
    bool label_touched = false;
};

/// The state of a newborn cell whose live neighbours have these states.
unsigned state_inherited(unsigned parents)
{
    if (parents == 0) {
        return 1;
    }
    const auto all_among = [&](unsigned allowed) { return (parents & ~allowed) == 0; };
    // A state from second_trail up is passed on if every parent has it, or has one neutral state.
    const unsigned highest = 2 * static_cast<unsigned>(std::bit_width(parents)) - 1;
    const unsigned neutral = highest <= third_trail ? gate_live : marked_live;
    if (highest >= second_trail && all_among(only(highest) | only(neutral))) {
        return highest;
    }
    return all_among(all_without_trail | only(gate_live)) ? first_without_trail : 1;
}

/// Adds a state to the set. Sets that give the same child, whatever is added later, are replaced by
/// one of them, so that the tree has fewer summaries to tell apart.
LiveStates with_parent(LiveStates parents, unsigned state)
{
    const LiveStates mixture = parents | only(state);
    const unsigned child = state_inherited(mixture);
    if (std::has_single_bit(mixture)) {
        return mixture;
    }
    if (child == first_without_trail && (mixture & only(marked_live)) == 0) {
        return only(gate_live) | only(first_without_trail);
    }
    return child == 1 ? only(1) : mixture;
}

unsigned state_born(const MarkedSummary& seen)
{
    const bool is_marked_place = seen.centre == marked_dead || seen.centre == gate_dead;
    return is_marked_place ? seen.centre - 1U : state_inherited(seen.parents);
}

unsigned state_after_death(unsigned state)
{
    if (state >= first_without_trail) {
        return 0;
    }
    return state == start_live ? marked_dead : state + 1;
}

/// What a label becomes when touches_label() holds for a neighbour. Other states stay.
unsigned next_label(unsigned label)
{
    switch (label) {
    case removable_label:
        return vanishing_label;
    case first_label:
        return third_label;
    case third_label:
        return second_label;
    case second_label:
    case hidden_label:
        return first_label;
    default:
        return label;
    }
}

bool touches_label(unsigned label, unsigned neighbour)
{
    const bool by_live_cell = label == removable_label || label == hidden_label;
    return (by_live_cell && (neighbour % 2 == 1 || neighbour == vanishing_label)) ||
           (neighbour != label && neighbour == next_label(label));
}

MarkedSummary with_neighbour(MarkedSummary seen, unsigned state)
{
    const unsigned centre = seen.centre;
    seen.beside_boundary = seen.beside_boundary || state == boundary_state;
    seen.label_touched = seen.label_touched || touches_label(centre, state);
    const bool takes_after_parents =
        centre % 2 == 0 && centre != marked_dead && centre != boundary_state && centre != gate_dead;
    if (takes_after_parents && state % 2 == 1) {
        seen.parents = with_parent(seen.parents, state);
    }
    return seen;
}

unsigned marked_result(const MarkedSummary& seen)
{
    const unsigned centre = seen.centre;
    const bool lives = seen.place != 0;
    if (centre == boundary_state) {
        return centre;
    }
    if (seen.beside_boundary &&
        (centre == gate_live || centre == gate_dead || centre >= first_without_trail)) {
        return 0;
    }
    if (centre % 2 == 1) {
        return lives && !seen.beside_boundary ? centre : state_after_death(centre);
    }
    if (lives) {
        return state_born(seen);
    }
    if (centre == vanishing_label) {
        return 0;
    }
    return seen.label_touched ? next_label(centre) : centre;
}

} // namespace

RuleTree marked_tree(const CellRule& base, int states)
{
    std::vector<Point> inputs = base.adjacent_neighbours();
    inputs.insert(inputs.begin(), Point{});
    // Partial blocks that the base rule treats alike share a node here, and so share a summary.
    const RuleTree plain = tree_of(
        {.inputs = inputs,
         .add = [](std::uint64_t block, Point offset,
                   unsigned state) { return block | (state != 0 ? table_bit(offset) : 0); },
         .result = [&](std::uint64_t block) { return (*base.block_table())[block] ? 1U : 0U; }});
    const auto add = [&](std::uint64_t summary, Point offset, unsigned state) {
        MarkedSummary seen{.place = static_cast<std::uint16_t>(plain.root()),
                           .centre = static_cast<std::uint16_t>(state)};
        if (offset != Point{}) {
            seen = with_neighbour(std::bit_cast<MarkedSummary>(summary), state);
        }
        seen.place = static_cast<std::uint16_t>(plain.entries()[seen.place + state % 2]);
        return std::bit_cast<std::uint64_t>(seen);
    };
    return tree_of({states, inputs, add, [](std::uint64_t summary) {
                        return marked_result(std::bit_cast<MarkedSummary>(summary));
                    }});
}

} // namespace life
