#pragma once

#include "life/console/display/page.hpp"
#include "life/console/replies/report_data.hpp"
#include "life/game/history/records.hpp"
#include "life/game/play/floating_piece.hpp"
#include "life/game/storage/autosave.hpp"

#include <variant>

namespace life {

class Session;
struct SearchResult;

/// A command that works on the game, once its arguments have been read and found good.
using GameAction = std::function<void(Session&)>;

struct Message {
    enum class Tone {
        /// That something was done.
        note,
        /// A note that only a person at the keyboard wants.
        echo,
        question,
        warning,
        error,
    };

    Tone tone;
    /// Lines after the first quote the input.
    std::string text;

    bool is_fault() const { return tone == Tone::warning || tone == Tone::error; }
};

/// Only for a front end that has a player.
struct Question {
    std::string text;
    GameAction on_yes;
};

struct MenuEntry {
    std::string label;
    /// One that ends in a space still needs its argument.
    std::string command;
};

struct Menu {
    std::vector<MenuEntry> entries;
    std::string title = "Menu";
    /// What each entry does, if no command can name it. Only the full screen runs these.
    std::vector<GameAction> actions;
};

/// A list whose entries lead to places on the board, which should stay in sight.
struct PlaceList {
    Page page;
    /// What else to offer, above the list, where entries can be chosen.
    std::vector<MenuEntry> next_steps;
    /// What each entry would put on the board, in its place, if that is what entries do.
    std::vector<FloatingPiece> pieces;
};

/// The help, to which a front end may add its own keys.
struct HelpPage {
    Page page;
    /// The blocks before which the keys that matter most, and then the rest, belong.
    std::size_t first_keys_at = 0;
    std::size_t other_keys_at = 0;
};

struct OptionsRequest {};

struct LibraryRequest {
    std::string query;
};

/// The player wants to choose something to load.
struct LoadRequest {
    /// In the order that `resume` numbers them.
    std::vector<AutosaveFile> autosaves;
};

/// The player wants to choose a name to save under.
struct SaveRequest {
    std::string offered_name;
};

struct GraphRequest {};

/// The result of a soup search, to browse.
struct FindsRequest {
    std::shared_ptr<const SearchResult> result;
};

/// For a front end that does not show the board all the time.
struct BoardNews {
    enum class Occasion { asked_for, stepped, visited };

    Occasion occasion;
    /// The part that matters.
    Rect area = whole_plane;
};

/// Cells were typed or toggled.
struct CellNews {
    Point last_cell;
    std::string text;
};

/// Why a cell lives or dies. The full screen goes on to explain whichever is under the cursor.
struct CellExplanation {
    Point cell;
    Page page;
};

struct CopiedPiece {
    Piece piece;
};

/// A pattern as RLE, to be shown so that it can be copied.
struct TextToPost {
    std::string text;
};

struct SuspendRequest {};

/// The lessons or the puzzles, a block for each, which can be chosen by number.
struct ExerciseList {
    Page page;
    std::size_t first_unsolved = 0;
};

/// A lesson or puzzle has moved on. The page is for a front end that does not keep it in sight.
struct ExerciseNews {
    Page page;
};

/// What a command has to say. Each front end shows each kind in its own way.
using Reply = std::variant<Message, Page, Question, Menu, PlaceList, Report, HelpPage,
                           OptionsRequest, LibraryRequest, LoadRequest, SaveRequest, GraphRequest,
                           BoardNews, CellNews, CellExplanation, CopiedPiece, TextToPost,
                           SuspendRequest, FindsRequest, ExerciseList, ExerciseNews>;

/// For std::visit: one lambda for each alternative.
template <class... Cases>
struct Overloaded : Cases... {
    using Cases::operator()...;
};
template <class... Cases>
Overloaded(Cases...) -> Overloaded<Cases...>;

} // namespace life
