#pragma once

#include "life/tui/terminal/graphics/raster_slicer.hpp"
#include "life/tui/terminal/output/curses_screen.hpp"

namespace life {

/// Brings the terminal to the newest frame, a slice at a time.
///
/// Urgent rows go first. The others take turns, so that on a link too slow to finish any frame
/// every row still gets its news. Pixels go last.
class FrameSlicer {
public:
    explicit FrameSlicer(CursesScreen& screen) : screen_(screen) {}

    /// The terminal's picture is lost. Nothing is sent until the next frame.
    void restart(int width, int height);
    void note_cursor_hidden() { shown_.caret.reset(); }
    /// Cuts or pads the frame to the screen. Returns whether it differs from the one before.
    bool set_frame(Frame frame);

    bool has_changes() const
    {
        return has_urgent_changes() || has_board_changes() || rasters_.has_changes();
    }
    bool has_urgent_changes() const;
    /// In the rows above the urgent ones.
    bool has_board_changes() const;
    /// How many glyphs of those rows are not blank.
    std::size_t count_ink() const;
    RasterSlicer& rasters() { return rasters_; }
    const RasterSlicer& rasters() const { return rasters_; }

    /// The urgent rows, then other rows until the bytes reach `room`: at least one, unless it is 0.
    std::string slice(std::size_t room);

private:
    int board_rows() const { return wanted_.height() - wanted_.urgent_rows; }
    void count_changes();
    void put_row(const Frame& source, int y);
    std::string update_row(int y);
    std::string shift_board();
    std::string next_rows(std::size_t room);
    std::string place_caret();

    CursesScreen& screen_;
    RasterSlicer rasters_;
    /// To go before the next slice.
    std::string deletions_;
    /// What the terminal will show once it has all that was sent.
    Frame shown_;
    Frame wanted_;
    /// By row: how many glyphs differ between the two.
    std::vector<std::size_t> changes_;
    int next_row_ = 0;
    bool started_ = false;
    bool may_have_shifted_ = false;
};

} // namespace life
