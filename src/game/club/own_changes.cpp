#include "life/game/club/own_changes.hpp"

#include "life/world/editing.hpp"

namespace life {

Pattern OwnChange::area_intact_in(const World& now) const
{
    if (now.rule != after.world.rule) {
        return {};
    }
    const Pattern own = *area - touched_since;
    const Pattern differing =
        cells_that_differ(Patch::of(now, own).cells, Patch::of(after.world, own).cells);
    // After ticks, a part of a pattern that happens to match is no longer the player's drawing.
    return now.generation == after.world.generation || differing.empty() ? own - differing
                                                                         : Pattern{};
}

void OwnChanges::push(OwnChange change, bool continues)
{
    constexpr std::size_t most_bytes = 16 << 20;
    constexpr std::size_t least_cost = 4 << 10;
    const OwnChange* last = continues && !changes_.empty() ? &changes_.back() : nullptr;
    if (last != nullptr && !change.area && !last->area && !last->others_since) {
        change.before = take().value().before;
    } else if (last != nullptr && change.area && last->area) {
        const OwnChange first = take().value();
        const auto joined = [](const Cells& under, const Pattern& area, const Cells& over) {
            return under.painted(area, 0).overlaid(over);
        };
        Cells& before = change.before.world.cells;
        Cells& after = change.after.world.cells;
        const Pattern kept = *first.area - first.touched_since;
        before = joined(before, kept, Patch::of(first.before.world, kept).cells);
        after = joined(first.after.world.cells, *change.area, after);
        change.area = *change.area | kept;
    }
    change.bytes = least_cost + change.before.world.footprint() + change.after.world.footprint();
    bytes_ += changes_.emplace_back(std::move(change)).bytes;
    for (; bytes_ > most_bytes && changes_.size() > 1; changes_.pop_front()) {
        bytes_ -= changes_.front().bytes;
    }
}

std::optional<OwnChange> OwnChanges::take()
{
    if (changes_.empty()) {
        return std::nullopt;
    }
    OwnChange latest = std::move(changes_.back());
    changes_.pop_back();
    bytes_ -= latest.bytes;
    if (latest.others_since) {
        note_other(INT64_MAX, latest.touched_since);
    }
    return latest;
}

void OwnChanges::note_other(std::int64_t number, const Pattern& area)
{
    const auto before = std::find_if(changes_.rbegin(), changes_.rend(),
                                     [&](const OwnChange& own) { return own.number < number; });
    if (before != changes_.rend()) {
        before->others_since = true;
        before->touched_since = before->touched_since | area;
    }
}

} // namespace life
