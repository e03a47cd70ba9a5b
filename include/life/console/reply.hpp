#pragma once

#include "life/console/display/page.hpp"
#include "life/console/replies/report_data.hpp"
#include "life/core/error.hpp"
#include "life/game/play/floating_piece.hpp"
#include "life/game/storage/autosave_folder.hpp"

#include <variant>

namespace life {

struct SearchResult;

struct Message {
    enum class Tone {
        /// Says that something was done.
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

    static bool is_fault(Tone tone) { return tone == Tone::warning || tone == Tone::error; }
};

/// Asks a person for yes or no.
struct Question {
    std::string text;
    Command on_yes;
};

/// A change that a query has led to. The full screen runs it next, once the board is free.
struct Sequel {
    Command command;
};

/// What a search would answer if it were stopped now.
struct BestSoFar {
    std::string text;
    Pattern cells;
};

/// Asks for a command's arguments.
struct Prompt {
    /// The start of the command. The full screen puts it on the console line, to be finished there.
    std::string start;
    /// The line console asks this, and gives the next line to `on_answer`.
    std::string question;
    std::function<Command(const Place& answer)> on_answer;
};

/// A piece, and the command that puts it on the board.
struct PieceChoice {
    FloatingPiece piece;
    Command command;
};

/// A page whose blocks have commands, from which the player chooses.
struct List {
    enum class Kind {
        /// Its entries are numbered, and a typed number chooses one.
        menu,
        /// Its entries lead to places on the board, so the board should stay in sight.
        places,
    };

    Kind kind;
    Page page;
    /// For each entry that places a piece, all the ways to place it. The entry's block has the
    /// command of the first.
    std::vector<std::vector<PieceChoice>> ways;
};

/// Lets the player choose a file to load, or a name to save under.
struct FileChoice {
    /// For saving, the name to offer.
    std::optional<std::string> offered_name;
    /// For loading, in the order that `resume` numbers them.
    std::vector<AutosaveFile> autosaves;
};

struct LibrarySearch {
    std::string query;
    ClubPatterns club;
};

/// The result of a soup search, to browse.
struct Finds {
    std::shared_ptr<const SearchResult> result;
};

/// Something that the full screen keeps in sight and up to date. The line console prints the page.
struct Pane {
    /// `lesson` also stands for a puzzle and a duel.
    enum class Kind { options, graph, why, lesson };

    Kind kind;
    /// Empty for the graph, whose page is slow to make and is left to whoever prints it.
    Page page;
};

/// For a front end that does not show the board all the time.
struct BoardNews {
    enum class Occasion { asked_for, stepped, visited };

    Occasion occasion;
    /// The part that matters.
    Rect area = whole_plane;
};

/// Text for the terminal's clipboard.
struct TextToCopy {
    enum class Kind { rle, score };

    /// Empty if the pattern is too large for any clipboard.
    std::string text;
    /// Whether the text is to be shown as well.
    bool shown = false;
    Kind kind = Kind::rle;
};

/// Has the full screen play the demo.
struct Demo {};

/// What a command has to say. Each front end shows each kind in its own way.
using Reply = std::variant<Message, Page, Question, Prompt, List, Report, FileChoice, LibrarySearch,
                           Finds, Pane, BoardNews, TextToCopy, Demo, Sequel, BestSoFar>;

} // namespace life
