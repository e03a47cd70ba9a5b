#pragma once

#include "life/game/club/club_watcher.hpp"
#include "life/game/club/own_changes.hpp"
#include "life/game/play/change.hpp"

namespace life {

/// A board of the club that a player has open. It turns their changes into entries of its log.
/// Only the thread that has the board uses it.
class SharedBoard {
public:
    SharedBoard(ClubWatcher& watcher, BoardListing listing, const EngineOptions& options);

    const BoardListing& listing() const { return listing_; }
    const BoardStore& store() const { return store_; }
    bool is_own() const { return listing_.owner == seat_.player; }
    bool may_change() const { return is_own() || !sight_.locked; }
    /// As the latest look() or catch_up() left it. Changes are made to this.
    const BoardSight& sight() const { return sight_; }

    /// Has the watcher follow this board, and takes what it has so far.
    void look();
    /// The same, with all that is in the log. See ClubWatcher::catch_up.
    void catch_up(const Budget& budget);
    /// As Board::apply. By the time it returns, the change is on the disk and in sight().
    std::string apply(const Change& change, const Budget& budget);
    /// These throw Error if the player may not.
    void check_may_change() const;
    void check_is_own(std::string_view deed) const;

private:
    /// What the change leads to on a board of the player's own.
    GameState tried(const Change& change, const Budget& budget) const;
    std::int64_t post(LogEntry::Kind kind, std::string detail, const Posting& posting) const;
    void edit(const Change& change, const std::string& name, const Pattern& named, bool continues,
              const Budget& budget);
    void change_whole(const Change& change, const std::string& name, bool builds_on_board,
                      const Budget& budget);
    std::int64_t post_whole(const Change& change, const GameState& after, bool was_quick,
                            const std::string& name, std::int64_t seen);
    std::string take_back(OwnChanges& from, OwnChanges& to, std::string_view verb,
                          const Budget& budget);
    Posting posting_for(const std::string& name, bool is_large);
    void remember(OwnChange change, bool continues = false);
    void note_event(const LogEvent& event);

    ClubWatcher& watcher_;
    const BoardListing listing_;
    const ClubSeat seat_;
    const BoardStore store_;
    const EngineOptions options_;
    BoardSight sight_;
    OwnChanges undoable_;
    OwnChanges redoable_;
    /// The numbers of the latest event that those two know of, and of this player's latest
    /// snapshot.
    std::int64_t noted_ = 0;
    std::int64_t own_snapshot_ = 0;
    /// When this player last had a moment kept before a change of each size.
    ClubTime kept_for_small_ = 0;
    ClubTime kept_for_large_ = 0;
};

} // namespace life
