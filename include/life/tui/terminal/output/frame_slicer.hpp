#pragma once

#include "life/tui/terminal/graphics/raster_slicer.hpp"
#include "life/tui/terminal/output/curses_screen.hpp"

namespace life {

/// Sends what differs between the terminal and the newest frame, in slices as large as the Pacer
/// allows.
///
/// Frame::urgent_rows go first. The rows above them, called the board here, take turns, so each is
/// refreshed even on a link too slow to finish any frame. The raster goes last.
class FrameSlicer {
public:
    explicit FrameSlicer(CursesScreen& screen) : screen_(screen) {}

    /// Starts from a blank screen of this size. Nothing is sent until the next frame.
    void restart(int width, int height);
    void note_cursor_hidden() { shown_.caret.reset(); }
    /// Returns whether the frame differs from the one before. One of the wrong size is ignored.
    bool set_frame(Frame frame);

    bool has_changes() const
    {
        return has_urgent_changes() || has_board_changes() || rasters_.has_changes();
    }
    bool has_urgent_changes() const;
    bool has_board_changes() const;
    /// How many of the board's glyphs are neither blank nor see-through.
    std::size_t count_ink() const;
    RasterSlicer& rasters() { return rasters_; }
    const RasterSlicer& rasters() const { return rasters_; }

    /// The bytes for the urgent rows, then for board rows and pixels until they reach `room`.
    /// Unless `room` is 0, at least one changed board row or strip of pixels goes.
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
    /// Codes that delete kitty tiles, to be sent at the start of the next slice.
    std::string deletions_;
    /// What the terminal will show once it has all that was sent.
    Frame shown_;
    Frame wanted_;
    /// For each row, how many glyphs differ between `shown_` and `wanted_`.
    std::vector<std::size_t> changes_;
    int next_row_ = 0;
    bool started_ = false;
    bool may_have_shifted_ = false;
};

} // namespace life
