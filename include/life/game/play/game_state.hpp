#pragma once

#include "life/game/history/history.hpp"
#include "life/game/play/ending_detector.hpp"
#include "life/system/files.hpp"

namespace life {

/// A board's file, and whether the board is saved in it.
struct BoardFile {
    /// Where it was last loaded from or saved to, if anywhere, and how that file was then.
    std::string path;
    std::optional<FileStamp> stamp;
    std::uint64_t saved_edit = 0;
    /// It is a lesson's or a puzzle's, so its edits need not be saved.
    bool disposable = false;
};

/// What can be seen of a game. A copy can be drawn or saved on one thread while another changes
/// the game itself.
class GameState {
public:
    const Moment& moment() const { return now_; }
    const Era& era() const { return *now_.era; }
    const World& world() const { return now_.world; }
    const Records& records() const { return now_.records; }
    /// This copies all of their text.
    Notes notes() const { return now_.era->notes.whole(); }
    std::string_view engine_name() const { return engine_name_; }
    /// Grows with each change of moment.
    std::uint64_t revision() const { return revision_; }
    /// A copy of the state shares the game's History, which may therefore be newer than the copy.
    std::shared_ptr<const History> history() const { return history_; }
    const BoardFile& file() const { return file_; }
    bool has_unsaved_edits() const
    {
        return now_.era->edit != file_.saved_edit && now_.era->start.bounds() && !file_.disposable;
    }
    bool running() const { return running_; }
    /// The ending that the latest run reached, even if it plays on. Any change clears it.
    const std::optional<Ending>& ending() const { return ending_; }

protected:
    GameState advanced_to(const World& later) const
    {
        GameState state = *this;
        state.now_.world = later;
        return state;
    }

    Moment now_;
    std::string_view engine_name_;
    std::uint64_t revision_ = 0;
    BoardFile file_;
    std::shared_ptr<History> history_;
    bool running_ = false;
    std::optional<Ending> ending_;
};

} // namespace life
