#pragma once

#include "life/game/play/game.hpp"
#include "life/game/play/settings.hpp"
#include "life/game/storage/autosave_folder.hpp"

#include <variant>

namespace life {

/// All that can be done to a board. A change is plain data that says nothing of any player's
/// cursor, pen or selection, so the same changes lead to the same board. Where a change has a
/// `name`, undo calls it that.
namespace change {

/// Kills the cells of `erased`, and then puts those of `drawn` in `state`.
struct SetCells {
    std::string name;
    Pattern erased;
    Pattern drawn;
    unsigned state = 1;
    Credit credit = Credit::if_any_cell;
    /// It goes on from the last change, as a stroke of the mouse does, so one undo takes both back.
    bool continues = false;
};

/// Kills the cells of `erased`, and then lands the piece.
struct PlacePiece {
    /// All the cells that it may alter.
    Pattern area() const
    {
        return erased |
               (mode == PasteMode::copy ? Pattern::filled(piece.frame) : piece.cells.occupied());
    }

    std::string name;
    Piece piece;
    PasteMode mode = PasteMode::inclusive_or;
    Pattern erased;
    /// As in SetCells.
    bool continues = false;
};

struct ClearEnvelope {};

/// Starts afresh on another world.
struct Replace {
    /// Whether quitting should ask about the new board.
    enum class Worth { unsaved, saved, disposable };

    std::string name;
    World world;
    Notes notes;
    Worth worth = Worth::unsaved;
    /// As in SetCells.
    bool continues = false;
};

struct SetRules {
    Rule rule;
    Mutation mutation;
    Ages ages = Ages::keep;
};

struct SetNotes {
    BoardNotes notes;
};

/// See EndingDetector for `lookahead`.
struct Start {
    std::optional<Count> ticks;
    std::uint64_t lookahead = 0;
};

struct Stop {};

struct Step {
    Count ticks;
    /// On a shared board, one undo takes back this step and the one before it.
    bool continues = false;
};

struct Back {
    Count ticks;
};

struct Reset {};
struct Undo {};
struct Redo {};

/// See Game::visit.
struct Visit {
    Moment origin;
    Count generation;
    std::optional<World> board;
};

/// Goes back to an earlier moment of the same game.
struct Return {
    std::string name;
    Moment moment;
};

/// Goes on from a saved game.
struct Restore {
    Moment moment;
};

/// Goes on from an autosave, and takes its file over. See Game::resume.
struct Resume {
    Timeline timeline;
    AutosaveFile file;
};

} // namespace change

using Change =
    std::variant<change::SetCells, change::PlacePiece, change::ClearEnvelope, change::Replace,
                 change::SetRules, change::SetNotes, change::Start, change::Stop, change::Step,
                 change::Back, change::Reset, change::Undo, change::Redo, change::Visit,
                 change::Return, change::Restore, change::Resume>;

} // namespace life
