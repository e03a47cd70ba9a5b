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
    /// The moments of one board, if any. The last that has cells is its present.
    Timeline timeline_of(std::uint64_t board) const;

    /// Makes `next` the present, in place of all that could be redone. `cost` is that of keeping
    /// the present until now.
    void add(TimelineEntry next, KeepingCost cost);
    /// The game has run on, within the latest change.
    void run_on(const Moment& later);
    /// Makes the latest change part of the one before it.
    void merge_latest();
    /// The history for going on with an autosave's timeline. Undo leads through that, and then on
    /// to the moments here that came from no autosave.
    std::shared_ptr<History> followed_by(Timeline saved, KeepingCost cost) const;

    enum class Way { undo, redo };
    /// Sets `present` to the neighbouring moment, if there is one, and returns the change's name.
    std::optional<std::string> move(Way way, Moment& present);

    /// For when memory is short. Forgets all but drawings until a quarter of the budget holds the
    /// rest, or only the latest run of the present board is left. Gives whether it forgot any.
    bool forget_older();

private:
    void forget_beyond(std::size_t room, bool keep_latest);

    std::size_t budget_;
    mutable std::mutex mutex_;
    Timeline timeline_;
    std::size_t bytes_;
};

} // namespace life
