#include "life/rule/table/table_compiler.hpp"

#include "life/core/work_scope.hpp"

#include <algorithm>
#include <array>
#include <numeric>
#include <utility>

namespace life {
namespace {

constexpr std::size_t most_neighbours = 8;
/// What a look-up in a table costs, where moving one candidate costs 1.
constexpr std::size_t look_up_work = 24;

constexpr std::uint32_t demand_in(std::uint32_t candidate) { return candidate >> 8; }
constexpr unsigned result_in(std::uint32_t candidate) { return candidate & 0xff; }

} // namespace

TableCompiler::TableCompiler(int states, const TableNeighbourhood& neighbourhood,
                             const TableSymmetry& symmetry)
    : states_(states), neighbours_(neighbourhood.cells.size() - 1), symmetry_(symmetry),
      inputs_(neighbourhood.cells.size()), nodes_(states, neighbourhood.cells)
{
    std::vector<std::uint32_t> all(states_);
    std::iota(all.begin(), all.end(), 0);
    for (const std::uint32_t& state : all) {
        sets_.add({&state, 1});
    }
    any_state_ = set_of(all);
    for (InputLists& input : inputs_) {
        input.branches.resize(states_);
    }
    // Demand 0 asks nothing.
    demand_numbers_.add({});
    demands_.push_back({.always_met = true});
}

TableCompiler::StateSet TableCompiler::set_of(std::vector<std::uint32_t> states)
{
    std::ranges::sort(states);
    states.erase(std::unique(states.begin(), states.end()), states.end());
    spend(states.size() + look_up_work);
    return sets_.add(states).number;
}

void TableCompiler::add(std::span<const StateSet> cells, unsigned result)
{
    const std::span<const StateSet> ring = cells.subspan(1);
    std::array<StateSet, most_neighbours> storage{};
    const std::span<StateSet> arranged(storage.data(), neighbours_);
    if (symmetry_.permutes) {
        std::ranges::partial_sort_copy(ring, arranged);
        add_candidate(cells[0], in_any_order(arranged), result);
        return;
    }
    for (std::size_t turn = 0; turn < neighbours_; turn += neighbours_ / symmetry_.turns) {
        std::ranges::rotate_copy(ring, ring.subspan(turn).begin(), arranged.begin());
        add_candidate(cells[0], in_order(arranged), result);
        if (symmetry_.reflects) {
            std::ranges::reverse(arranged.subspan(1));
            add_candidate(cells[0], in_order(arranged), result);
        }
    }
}

RuleTree TableCompiler::finish()
{
    const Demand anything = in_order(std::vector(neighbours_, any_state_));
    for (unsigned state = 0; state < states_; ++state) {
        add_candidate(state, anything, state);
    }
    return nodes_.finish(build_node(0, transitions_));
}

TableCompiler::Demand TableCompiler::demand_of(std::span<const DemandStep> steps)
{
    spend(look_up_work);
    std::array<std::uint32_t, 2 * most_neighbours> words{};
    for (std::size_t i = 0; i < steps.size(); ++i) {
        words[2 * i] = steps[i].set;
        words[2 * i + 1] = steps[i].rest;
    }
    const auto [demand, is_new] = demand_numbers_.add({words.data(), 2 * steps.size()});
    if (is_new) {
        demands_.push_back(
            {.first = static_cast<std::uint32_t>(steps_.size()),
             .count = static_cast<std::uint32_t>(steps.size()),
             .always_met = steps[0].set == any_state_ && demands_[steps[0].rest].always_met});
        steps_.insert(steps_.end(), steps.begin(), steps.end());
    }
    return demand;
}

TableCompiler::Demand TableCompiler::in_order(std::span<const StateSet> cells)
{
    Demand demand = 0;
    for (std::size_t left = cells.size(); left > 0; --left) {
        demand = demand_of(std::array{DemandStep{cells[left - 1], demand}});
    }
    return demand;
}

// The next cell may match any one of the sets. That makes at most 2^8 demands, and not 8! orders.
TableCompiler::Demand TableCompiler::in_any_order(std::span<const StateSet> sorted_cells)
{
    if (sorted_cells.empty()) {
        return 0;
    }
    spend(look_up_work);
    const auto [number, is_new] = unordered_cells_.add(sorted_cells);
    if (!is_new) {
        return unordered_demands_[number];
    }
    unordered_demands_.push_back(0);
    std::array<DemandStep, most_neighbours> steps{};
    std::size_t count = 0;
    for (auto cell = sorted_cells.begin(); cell != sorted_cells.end(); ++cell) {
        if (cell == sorted_cells.begin() || *cell != cell[-1]) {
            std::array<StateSet, most_neighbours> others{};
            std::copy(cell + 1, sorted_cells.end(),
                      std::copy(sorted_cells.begin(), cell, others.begin()));
            steps[count++] = {*cell, in_any_order({others.data(), sorted_cells.size() - 1})};
        }
    }
    return unordered_demands_[number] = demand_of({steps.data(), count});
}

void TableCompiler::add_candidate(StateSet centre, Demand neighbours, unsigned result)
{
    transitions_.push_back(demand_of(std::array{DemandStep{centre, neighbours}}) << 8 | result);
}

std::uint32_t TableCompiler::entry_for(std::size_t input, std::vector<Candidate>& list)
{
    if (input == inputs_.size()) {
        return result_in(list.front());
    }
    spend(2 * list.size() + look_up_work);
    simplify(list);
    InputLists& lists = inputs_[input];
    const auto [number, is_new] = lists.known.add(list);
    if (is_new) {
        lists.entries.push_back(build_node(input, list));
    }
    return lists.entries[number];
}

std::uint32_t TableCompiler::build_node(std::size_t input, std::span<const Candidate> list)
{
    std::vector<std::vector<Candidate>>& branches = inputs_[input].branches;
    for (std::vector<Candidate>& branch : branches) {
        branch.clear();
    }
    for (const Candidate candidate : list) {
        const DemandSteps& demand = demands_[demand_in(candidate)];
        for (const DemandStep& step : std::span(steps_).subspan(demand.first, demand.count)) {
            const SequenceTable::Words states = sets_[step.set];
            for (const std::uint32_t state : states) {
                branches[state].push_back(step.rest << 8 | result_in(candidate));
            }
            spend(states.size());
        }
    }
    // Neighbouring states often have the same branch, so each run of them is built once.
    std::vector<std::uint32_t> node(states_);
    for (unsigned first = 0, end = 0; first < states_; first = end) {
        for (++end; end < states_ && branches[end] == branches[first];) {
            ++end;
        }
        std::fill(node.begin() + first, node.begin() + end, entry_for(input + 1, branches[first]));
    }
    return nodes_.add(input, node);
}

/// Drops the candidates that can never decide the result. Then sorts each run that has the same
/// result, where order does not matter, so that more lists are equal.
void TableCompiler::simplify(std::vector<Candidate>& list)
{
    const std::uint32_t this_list = ++lists_simplified_;
    auto end = list.begin();
    for (const Candidate candidate : list) {
        DemandSteps& demand = demands_[demand_in(candidate)];
        if (std::exchange(demand.seen_in, this_list) == this_list) {
            continue;
        }
        while (demand.always_met && end != list.begin() &&
               result_in(end[-1]) == result_in(candidate)) {
            --end;
        }
        *end++ = candidate;
        if (demand.always_met) {
            break;
        }
    }
    list.erase(end, list.end());
    for (auto run = list.begin(); run != list.end(); run = end) {
        end = std::find_if(run, list.end(),
                           [&](Candidate next) { return result_in(next) != result_in(*run); });
        std::sort(run, end);
    }
}

void TableCompiler::spend(std::size_t work)
{
    constexpr std::size_t work_between_checks = 1 << 16;
    work_ += work;
    if (work_ < next_check_) {
        return;
    }
    next_check_ = work_ + work_between_checks;
    WorkScope::check();
    std::size_t bytes = sets_.bytes() + demand_numbers_.bytes() + unordered_cells_.bytes() +
                        demands_.size() * sizeof(DemandSteps) + steps_.size() * sizeof(DemandStep) +
                        transitions_.size() * sizeof(Candidate) + nodes_.bytes();
    for (const InputLists& input : inputs_) {
        bytes += input.known.bytes();
        for (const std::vector<Candidate>& branch : input.branches) {
            bytes += branch.size() * sizeof(Candidate);
        }
    }
    // The limit on bytes also keeps a demand's number within the 24 bits that it has.
    if (bytes > max_bytes || work_ > max_work) {
        throw TableTooLarge();
    }
}

} // namespace life
