#pragma once

#include "life/tui/screen/bars.hpp"

#include <memory>

namespace life {

/// A window over or beside the board. It changes nothing itself, but gives commands.
class Panel {
public:
    struct Response {
        /// False passes the key or click on to the console line or the board.
        bool handled = true;
        bool close = false;
        Command command;
    };

    virtual ~Panel() = default;

    virtual void draw(Frame& frame, const Box& area, const Scene& scene,
                      const DisplayStyle& look) = 0;
    virtual Response press(Key pressed, const Scene& scene) = 0;
    virtual Response click(Spot spot, const Scene& scene) = 0;
    virtual std::vector<Hint> hints() const = 0;

    /// The choice that a console line makes, such as a menu's number. Any other typing closes the
    /// panel.
    virtual std::optional<Response> choice_for_line(std::string_view /*line*/) const
    {
        return std::nullopt;
    }
    /// The columns that it takes from the right of the board; 0 if it floats over the board.
    virtual int docked_width(int /*screen_width*/) const { return 0; }
    /// Whether it fills all of the board's place.
    virtual bool hides_board() const { return false; }
    /// A world that the status line should be about, in place of the game.
    virtual const World* running_world() const { return nullptr; }
    /// What the highlighted entry would put on the board, if anything.
    virtual const FloatingPiece* proposal() const { return nullptr; }
    /// How soon to draw it again, if it is animated or is waiting for a worker.
    virtual std::optional<std::chrono::milliseconds> next_change() const { return std::nullopt; }
};

/// The columns of text in a list that is docked beside the board.
constexpr int docked_text_width = 40;

/// A page, to scroll through, and its choices if it has any.
std::unique_ptr<Panel> make_list_panel(Page page);
/// A menu opens over the board, and a list of places beside it.
std::unique_ptr<Panel> make_list_panel(List list);
std::unique_ptr<Panel> make_load_panel(std::vector<AutosaveFile> autosaves);
std::unique_ptr<Panel> make_save_panel(const std::string& offered_name);
std::unique_ptr<Panel> make_report_panel(Report report);
std::unique_ptr<Panel> make_options_panel();
/// `offers` is a homecoming_page.
std::unique_ptr<Panel> make_welcome_panel(Page offers);
std::unique_ptr<Panel> make_demo_panel();
std::unique_ptr<Panel> make_finds_panel(std::shared_ptr<const SearchResult> result);
/// Without a query it offers `last_search`, which it keeps up to date and which must outlive it.
std::unique_ptr<Panel> make_library_panel(const LibrarySearch& search, std::string& last_search);
/// Shows text for the player to copy with the mouse. Each of its lines must end in a newline.
std::unique_ptr<Panel> make_post_panel(std::string_view text);

} // namespace life
