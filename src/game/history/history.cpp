#include "life/game/history/history.hpp"

#include <algorithm>
#include <utility>

namespace life {

History::History(std::size_t budget, Timeline timeline)
    : budget_(budget), timeline_(std::move(timeline)), bytes_(timeline_.bytes())
{
}

Timeline History::timeline() const
{
    const std::lock_guard lock(mutex_);
    return timeline_;
}

Timeline History::timeline_of(std::uint64_t board) const
{
    const std::lock_guard lock(mutex_);
    std::vector<bool> kept(timeline_.entries.size());
    for (std::size_t i = 0; i < kept.size(); ++i) {
        kept[i] = timeline_.entries[i].board() == board;
    }
    Timeline part = timeline_.only(kept);
    for (std::size_t i = 0; i < part.entries.size(); ++i) {
        part.present = part.entries[i].moment->world.bounds() ? i : part.present;
    }
    return part;
}

void History::add(TimelineEntry next, KeepingCost cost)
{
    const std::lock_guard lock(mutex_);
    auto& [entries, present] = timeline_;
    cost.bytes += bytes_beside_cells(timeline_.now(), *next.moment);
    cost.carried_on = cost.carried_on && next.by_hand;
    entries.insert(entries.begin() + static_cast<std::ptrdiff_t>(present) + 1, std::move(next));
    for (; entries.size() > present + 2; entries.pop_back()) {
        bytes_ -= entries.back().cost.bytes;
    }
    bytes_ += cost.bytes - std::exchange(entries[present++].cost, cost).bytes;
    if (bytes_ <= budget_) {
        return;
    }
    try {
        // An eighth is left free, so that most changes need none of this work.
        forget_beyond(budget_ / 8 * 7, true);
    } catch (const std::bad_alloc&) {
        return; // The change is made, and the next one tries again.
    }
}

bool History::forget_older()
{
    const std::lock_guard lock(mutex_);
    const auto& [entries, present] = timeline_;
    const std::size_t before = entries.size();
    forget_beyond(budget_ / 4,
                  present > 0 && entries[present - 1].moment->era == timeline_.now().era);
    return entries.size() < before;
}

/// Keeps the present, and with `keep_latest` the entry before it. Then it keeps the drawings that
/// fit in three quarters of the budget, and then the nearest entries while the total is within
/// `room`.
void History::forget_beyond(std::size_t room, bool keep_latest)
{
    const auto& [entries, present] = timeline_;
    std::vector<bool> kept(entries.size());
    kept[present] = true;
    kept[present - (keep_latest ? 1 : 0)] = true;
    std::size_t used = 0;
    for (const std::size_t i : timeline_.drawings_by_worth()) {
        if (used + entries[i].cost.bytes <= budget_ / 4 * 3) {
            used += entries[i].cost.bytes;
            kept[i] = true;
        }
    }
    used = timeline_.only(kept).bytes();
    for (const std::size_t i : timeline_.nearest_first()) {
        used += kept[i] ? 0 : entries[i].cost.bytes;
        kept[i] = kept[i] || used <= room;
    }
    timeline_ = timeline_.only(kept);
    bytes_ = timeline_.bytes();
}

void History::run_on(const Moment& later)
{
    auto moment = std::make_shared<const Moment>(later);
    const std::lock_guard lock(mutex_);
    timeline_.entries[timeline_.present].moment.swap(moment);
}

void History::merge_latest()
{
    const std::lock_guard lock(mutex_);
    auto& [entries, present] = timeline_;
    if (present >= 2 && present + 1 == entries.size()) {
        const TimelineEntry& between = entries[--present];
        KeepingCost& cost = entries[present - 1].cost;
        cost.bytes += between.cost.bytes;
        cost.carried_on = cost.carried_on && between.cost.carried_on;
        entries.back().change = between.change;
        entries.erase(entries.end() - 2);
    }
}

std::shared_ptr<History> History::followed_by(Timeline saved, KeepingCost cost) const
{
    Timeline past = timeline();
    past.entries.resize(past.present + 1);
    cost.bytes += bytes_beside_cells(past.now(), *saved.entries.front().moment);
    past.entries.back().cost = cost;
    // Copying one autosave into another would double its size each time.
    std::vector<bool> own;
    for (TimelineEntry& entry : past.entries) {
        // The game that is being left has an autosave of its own, which holds this entry.
        entry.filed = true;
        own.push_back(!entry.resumed && (!own.empty() || entry.moment->world.bounds()));
    }
    const Timeline before = past.only(own);
    for (TimelineEntry& entry : saved.entries) {
        entry.resumed = true;
    }
    saved.entries.front().change = "resume";
    saved.entries.insert(saved.entries.begin(), before.entries.begin(), before.entries.end());
    saved.present += before.entries.size();
    return std::make_shared<History>(budget_, std::move(saved));
}

std::optional<std::string> History::move(Way way, Moment& present)
{
    const std::lock_guard lock(mutex_);
    auto& [entries, place] = timeline_;
    if (way == Way::undo ? place == 0 : place + 1 == entries.size()) {
        return std::nullopt;
    }
    const std::size_t next = way == Way::undo ? place - 1 : place + 1;
    present = Moment(*entries[next].moment);
    return entries[std::max(std::exchange(place, next), next)].change;
}

} // namespace life
