#include "life/tui/terminal/output/frame_slicer.hpp"

#include "life/tui/terminal/output/board_shift.hpp"

#include <algorithm>
#include <functional>
#include <numeric>
#include <utility>

namespace life {
namespace {

/// Two colours and a character of three bytes.
constexpr std::size_t most_bytes_per_glyph = 25;

} // namespace

void FrameSlicer::restart(int width, int height)
{
    screen_.clear(width, height);
    deletions_ += rasters_.restart(width, height);
    // The cursor may still be showing, so its place is kept until the next slice deals with it.
    const std::optional<Spot> caret = shown_.caret;
    shown_ = Frame(width, height);
    shown_.caret = caret;
    wanted_ = shown_;
    changes_.assign(height, 0);
    next_row_ = 0;
    started_ = false;
}

bool FrameSlicer::set_frame(Frame frame)
{
    if (frame.width() != shown_.width() || frame.height() != shown_.height()) {
        return false;
    }
    frame.urgent_rows = std::clamp(frame.urgent_rows, 0, frame.height());
    if (frame.caret && !Box{0, 0, frame.width(), frame.height()}.contains(*frame.caret)) {
        frame.caret.reset();
    }
    if (!frame.raster && rasters_.has_tiles()) {
        // Delete the tiles now. Pixels go after text, so on a slow link they might stay for ever.
        deletions_ += rasters_.restart(frame.width(), frame.height());
    }
    const bool new_pixels = rasters_.set_frame(frame);
    frame.raster.reset();
    if (started_ && frame == wanted_) {
        return new_pixels;
    }
    if (!has_board_changes()) {
        next_row_ = 0;
    }
    wanted_ = std::move(frame);
    count_changes();
    if (!std::exchange(started_, true)) {
        ++changes_.back(); // Even a blank frame must clear the screen.
    }
    may_have_shifted_ = true;
    return true;
}

void FrameSlicer::count_changes()
{
    for (int y = 0; y < wanted_.height(); ++y) {
        const std::span<const Glyph> row = wanted_.row(y);
        changes_[y] = std::inner_product(row.begin(), row.end(), shown_.row(y).begin(),
                                         std::size_t{0}, std::plus(), std::not_equal_to());
    }
}

bool FrameSlicer::has_urgent_changes() const
{
    return wanted_.caret != shown_.caret ||
           std::any_of(changes_.begin() + board_rows(), changes_.end(), std::identity());
}

bool FrameSlicer::has_board_changes() const
{
    return std::any_of(changes_.begin(), changes_.begin() + board_rows(), std::identity());
}

std::size_t FrameSlicer::count_ink() const
{
    std::size_t count = 0;
    for (int y = 0; y < board_rows(); ++y) {
        count += std::ranges::count_if(wanted_.row(y), [](const Glyph& glyph) {
            return !glyph.blank() && glyph.character != Glyph::see_through;
        });
    }
    return count;
}

std::string FrameSlicer::slice(std::size_t room)
{
    const bool draws_board = room > 0 && has_board_changes();
    std::string bytes = std::exchange(deletions_, {});
    // Hide the cursor while drawing, or it would be seen to run over the board.
    if (shown_.caret && (draws_board || (room > 0 && rasters_.has_changes()) || !wanted_.caret)) {
        bytes += screen_.cursor_bytes(false);
        shown_.caret.reset();
    }
    for (int y = board_rows(); y < wanted_.height(); ++y) {
        if (changes_[y] > 0) {
            bytes += update_row(y);
        }
    }
    bytes += screen_.flush();
    if (draws_board) {
        bytes += shift_board();
        do {
            bytes += next_rows(room - std::min(room, bytes.size()));
        } while (bytes.size() < room && has_board_changes());
    }
    if (room > 0 && !has_board_changes() && rasters_.has_changes()) {
        // ncurses must find the cursor where it left it.
        bytes += screen_.flush(Spot{0, 0});
        bytes += rasters_.slice(room - std::min(room, bytes.size())) + "\033[H";
    }
    return bytes + place_caret();
}

void FrameSlicer::put_row(const Frame& source, int y)
{
    screen_.put_row(y, source.row(y));
    std::ranges::copy(source.row(y), shown_.row(y).begin());
    changes_[y] = 0;
}

/// Gives ncurses the row. Its bytes are returned while pixels show, and otherwise left for the next
/// flush.
std::string FrameSlicer::update_row(int y)
{
    put_row(wanted_, y);
    if (rasters_.text_would_erase(y)) {
        // ncurses believes that these characters are blank, so its update would erase only some of
        // the pixels. Rewrite the whole row, and then all of its pixels.
        screen_.forget_row(y);
        rasters_.note_erased(y);
    }
    // Flush each row by itself. Given several, ncurses might scroll them, and the pixels with them.
    return rasters_.has_pixels() ? screen_.flush() : "";
}

/// If the board has moved, has the terminal move it. ncurses scrolls only rows that are otherwise
/// unchanged, so it is first given the old board in its new place.
std::string FrameSlicer::shift_board()
{
    const int rows = board_rows();
    const std::optional<Spot> shift =
        std::exchange(may_have_shifted_, false) && !rasters_.has_pixels()
            ? find_board_shift(shown_, wanted_, rows)
            : std::nullopt;
    if (!shift || !screen_.can_shift(*shift)) {
        return {};
    }
    const Frame moved = shifted_board(shown_, *shift, rows);
    for (int y = 0; y < rows; ++y) {
        put_row(moved, y);
    }
    count_changes();
    return shift->x == 0 ? screen_.flush() : screen_.flush_shifted(rows, shift->x);
}

/// The bytes for the next changed board rows: as many as are sure to fit in `room`, and one more.
std::string FrameSlicer::next_rows(std::size_t room)
{
    std::string bytes;
    std::size_t bound = 0;
    for (int visited = 0; visited < board_rows() && bound <= room; ++visited) {
        const int y = next_row_ % board_rows();
        next_row_ = y + 1;
        if (changes_[y] > 0) {
            bound += changes_[y] * most_bytes_per_glyph;
            bytes += update_row(y);
        }
    }
    return bytes + screen_.flush();
}

std::string FrameSlicer::place_caret()
{
    if (!wanted_.caret) {
        return {};
    }
    const bool was_hidden = !std::exchange(shown_.caret, wanted_.caret);
    return screen_.flush(wanted_.caret) + (was_hidden ? screen_.cursor_bytes(true) : "");
}

} // namespace life
