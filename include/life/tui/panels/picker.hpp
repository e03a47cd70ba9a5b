#pragma once

#include "life/tui/panels/panel.hpp"
#include "life/tui/panels/pattern_preview.hpp"

namespace life {

struct PickerRow {
    std::string title;
    /// What to preview, as `load` would take it. A row without one is a heading.
    std::string source;
    /// The preview shows `kind` beside the title, and `summary` under it.
    std::string kind;
    std::string summary;
    /// For a row that does not simply load its source.
    Command command;
    /// The preview is of the board in play.
    bool is_board = false;
    /// The preview runs under this rule, in place of the source's own.
    std::optional<Rule> rule;
    ClubPatterns club;

    bool is_heading() const { return source.empty(); }
};

/// A line to type in, a list that follows it, and a preview of the chosen row.
class Picker : public Panel {
public:
    void draw(Frame& frame, const Box& area, const Scene& scene, const DisplayStyle& look) override;
    Response press(Key pressed, const Scene& scene) override;
    Response click(Spot spot, const Scene& scene) override;
    std::optional<std::chrono::milliseconds> next_change() const override;

protected:
    using Fetch = std::function<std::function<void()>(const Budget&)>;

    /// `prompt` stands before the line.
    explicit Picker(std::string prompt) : prompt_(std::move(prompt)) {}

    virtual std::string title() const = 0;
    virtual std::vector<PickerRow> rows_for(const std::string& typed) = 0;
    /// Enter or Tab was pressed. The row is null if the list is empty.
    virtual Response choose(const PickerRow* row, Key pressed) = 0;
    /// Said in place of an empty list.
    virtual std::string no_rows_text() const = 0;

    /// Asks for the rows again, and chooses the first that is no heading.
    void refresh();
    /// Puts text on the line. If it is only `offered`, typing replaces it.
    void set_line(std::string_view text, bool offered = false);
    /// Runs `work` on another thread, in place of any under way. The function that it returns is
    /// then called on this thread, and the rows are refreshed. Only that function may use the
    /// panel. The picker waits a moment for the work, so that keys that were typed ahead find its
    /// rows.
    void fetch(Fetch work);

    std::size_t choice_count() const;
    /// The line's text. Text from set_line keeps its original bytes, even unprintable ones.
    std::string typed() const;

    LineEditor line_;

private:
    int row_count() const { return static_cast<int>(rows_.size()); }
    void tend_fetch(std::chrono::milliseconds patience = {});
    void move(int distance);
    void move_to_heading(int direction);
    void draw_rows(Frame& frame, const DisplayStyle& look);
    void draw_preview(Frame& frame, const Box& box, const Scene& scene, const DisplayStyle& look);

    std::string prompt_;
    /// The text that set_line was last given.
    std::string given_;
    bool offered_ = false;
    std::vector<PickerRow> rows_;
    int chosen_ = 0;
    /// The player has chosen a row by key or mouse since last typing.
    bool moved_ = false;
    int scrolled_ = 0;
    Box list_;
    PatternPreview preview_;
    Fetch next_work_;
    std::function<void()> take_;
    Worker fetching_;
};

} // namespace life
