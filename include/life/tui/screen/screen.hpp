#pragma once

#include "life/tui/panels/panel.hpp"
#include "life/tui/screen/board_view.hpp"
#include "life/tui/screen/choice_rows.hpp"
#include "life/tui/screen/duel_pane.hpp"
#include "life/tui/screen/exercise_pane.hpp"
#include "life/tui/screen/explanations.hpp"

namespace life {

/// Everything on the full screen that is not the game, and how it is laid out around the game.
struct Screen {
    LineEditor editor;
    std::string library_search;
    std::unique_ptr<Panel> panel;
    /// They stay until the next key.
    std::vector<Notice> messages;
    /// Waits for y or n.
    std::optional<Question> question;
    /// Shown in place of the hints during slow work.
    std::string progress;
    /// Says what Esc would keep of that work, if anything.
    std::string best_so_far;
    /// What a running game has come to, if anything.
    std::string ending_notice;
    /// Until the board first has cells, a line on it says how to type some.
    bool prompts_for_cells = true;
    bool graph = false;
    BoardView board;
    ExercisePane exercise;
    DuelPane duel;
    Explanations explanations;
    ChoiceRows choice_rows;

    /// Gives the view the size of the space that is left for the board.
    void lay_out(View& view, const Scene& scene, int width, int height, const DisplayStyle& look);
    Frame draw(int width, int height, const Scene& scene, std::optional<std::size_t> cap,
               const DisplayStyle& look);

    void show(const Message& message);
    /// A short page is a notice, and a long one a panel.
    void show(Page page);
    void show(Pane::Kind pane);

private:
    void draw_board(Frame& frame, const Scene& scene, const DisplayStyle& look);
    void draw_bars(Frame& frame, const Scene& scene, std::optional<std::size_t> cap,
                   const DisplayStyle& look) const;
    void add(Notice notice);
    /// The lanes and phases of the selected spaceships, or "".
    const std::string& selected_ships(const Scene& scene);

    /// The game's revision and the selection that ships_text_ describes.
    std::pair<std::uint64_t, std::optional<Rect>> ships_subject_;
    std::string ships_text_;
};

} // namespace life
