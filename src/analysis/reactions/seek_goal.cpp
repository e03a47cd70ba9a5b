#include "life/analysis/reactions/seek_goal.hpp"

#include "life/analysis/objects/census.hpp"
#include "life/core/error.hpp"

#include <fmt/format.h>

namespace life {
namespace {

/// A block, a beehive or a boat may be destroyed, and be made again much later in the same place.
constexpr std::size_t largest_rebuilt_part = 6;
/// A larger part of a catalyst is whole again within this many generations, or never.
constexpr std::uint64_t longest_catalysis = 200;
/// Meanwhile it is looked at this often. Few streams have a period that this divides.
constexpr std::uint64_t catalysis_stride = 7;

std::uint64_t count_in(const ObjectCounts& counts, const std::string& apgcode)
{
    const auto row = counts.find(apgcode);
    return row == counts.end() ? 0 : row->second;
}

} // namespace

bool SeekGoal::is_made_by(const Reaction& reaction, const ObjectCounts& apart,
                          UndisturbedFuture& board, const Budget& budget) const
{
    // `made` lacks an oscillator that is several islands, which only the census has.
    const auto is_made = [&](const ObjectCounts::value_type& wanted) {
        const auto& [apgcode, count] = wanted;
        return count_in(reaction.made, apgcode) >= count ||
               (reaction.census &&
                count_in(*reaction.census, apgcode) >= count + count_in(apart, apgcode));
    };
    const auto is_new = [&](const PatternForm& copy) {
        const FutureLook* alone = board.at(reaction.time, budget);
        return alone != nullptr && !(copy.piece.cells.live() - alone->cells.live()).empty();
    };
    return std::ranges::all_of(objects, is_made) &&
           (forms.empty() ||
            std::ranges::any_of(find_copies(reaction.board, forms, budget), is_new));
}

SeekGoal goal_of_making(const World& object, const EngineOptions& options, const Budget& budget)
{
    const auto cycle = find_cycle(object, options, budget);
    if (!cycle) {
        throw Error(fmt::format("what is to be made must be a still life, an oscillator or a "
                                "spaceship under {}",
                                object.rule.name()));
    }
    SeekGoal goal{SeekGoal::Kind::makes};
    for (const CensusRow& row : take_census(object, options, budget.silent()).rows) {
        goal.objects[row.apgcode] = row.places.size();
    }
    if (goal.objects.size() > 1 || goal.objects.begin()->second > 1) {
        goal.forms = forms_of(cycle->phases, object.rule, budget);
    }
    return goal;
}

Stator::Stator(const std::optional<PatternCycle>& cycle)
{
    if (!cycle || cycle->shift != Point{}) {
        return;
    }
    cells = cycle->phases.front().live();
    for (const Cells& phase : cycle->phases) {
        cells = cells & phase.live();
    }
    for (const Island& part : islands_of(cells, {}, 1)) {
        if (part.shape.size() > largest_rebuilt_part) {
            large_parts.push_back(part.cells().live());
        }
    }
}

StatorWatch::StatorWatch(const Stator& stator, Point offset)
    : cells_(stator.cells.translated(widen(offset)))
{
    for (const Pattern& part : stator.large_parts) {
        parts_.push_back({part.translated(widen(offset))});
    }
}

bool StatorWatch::advance(Simulation& simulation, std::uint64_t generations)
{
    const auto is_broken = [](const WatchedPart& part) { return part.broken_since.has_value(); };
    for (const std::uint64_t end = simulation.time() + generations;
         !lost_ && simulation.time() < end;) {
        const std::uint64_t left = end - simulation.time();
        simulation.advance(std::ranges::any_of(parts_, is_broken) ? std::min(left, catalysis_stride)
                                                                  : left);
        const std::uint64_t now = simulation.simulated();
        for (WatchedPart& part : parts_) {
            const bool whole = (part.cells - simulation.cells().live()).empty();
            part.broken_since =
                whole ? std::nullopt : std::optional(part.broken_since.value_or(now));
            lost_ = lost_ || now - part.broken_since.value_or(now) > longest_catalysis;
        }
    }
    return !lost_;
}

bool StatorWatch::allows(const Fate& fate) const
{
    return !lost_ && (!fate.coasts() || (cells_ - fate.moment.cells.live()).empty());
}

} // namespace life
