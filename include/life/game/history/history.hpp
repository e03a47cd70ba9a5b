#pragma once

#include "life/game/history/timeline.hpp"

#include <mutex>

namespace life {

/// Undo and redo, within a memory budget. It forgets the oldest moments first and drawings last,
/// and never the latest change. One thread changes it, and any may read its timeline.
class History {
public:
    History(std::size_t budget, Timeline timeline);

    std::size_t budget() const { return budget_; }
    Timeline timeline() const;
    /// Only the entries with this Era::board, if any. The last that has cells becomes the present.
    Timeline timeline_of(std::uint64_t board) const;

    /// Makes `next` the present, and forgets all that could be redone. `cost` is the cost of
    /// keeping the moment that was the present.
    void add(TimelineEntry next, KeepingCost cost);
    /// Replaces the present moment with a later one of the same run, and adds no undo step.
    void run_on(const Moment& later);
    /// Makes the latest change part of the one before it.
    void merge_latest();
    /// A new history for resuming `saved`. Undo goes back through `saved`, and then through those
    /// moments of this history that were not themselves resumed.
    std::shared_ptr<History> followed_by(Timeline saved, KeepingCost cost) const;

    enum class Way { undo, redo };
    /// Sets `present` to the neighbouring moment, if there is one, and returns the change's name.
    std::optional<std::string> move(Way way, Moment& present);

    /// For when memory is short. Forgets moments other than drawings until the rest fit in a
    /// quarter of the budget. The previous moment stays if it is of the same era. Returns whether
    /// any went.
    bool forget_older();

private:
    void forget_beyond(std::size_t room, bool keep_latest);

    std::size_t budget_;
    mutable std::mutex mutex_;
    Timeline timeline_;
    std::size_t bytes_;
};

} // namespace life
