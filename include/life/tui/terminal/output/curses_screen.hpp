#pragma once

#include "life/tui/terminal/output/frame.hpp"

#include <cstdio>
#include <memory>

struct screen;

namespace life {

/// Uses ncurses to compute bytes: it knows each terminal's codes, and the shortest update from one
/// screen to the next. It writes to memory, never to the terminal, where it could block. There can
/// be only one at a time.
class CursesScreen {
public:
    /// An unknown terminal is taken for an xterm. Throws Error if it cannot show a full screen.
    explicit CursesScreen(const std::string& terminal_name);
    ~CursesScreen();
    CursesScreen(const CursesScreen&) = delete;
    CursesScreen& operator=(const CursesScreen&) = delete;

    /// 256, 8 or 0.
    int colours() const { return colours_; }
    bool unicode() const { return unicode_; }
    /// If `forced`, writes UTF-8 whatever the locale says. Clear the screen if unicode() changes.
    void force_unicode(bool forced);
    /// Whether the terminal takes, or safely ignores, the sequences that terminfo does not list.
    bool speaks_ansi() const { return speaks_ansi_; }
    /// Whether the terminal can move text along the axis of `shift`.
    bool can_shift(Spot shift) const { return shift.x == 0 ? shifts_down_ : shifts_across_; }

    std::string entering_bytes() const;
    /// The bytes that undo any state that drawing can leave.
    std::string leaving_bytes() const;
    std::string cursor_bytes(bool visible) const;

    /// Starts again from a blank screen of this size.
    void clear(int width, int height);
    void put_row(int y, std::span<const Glyph> glyphs) const;
    /// The next flush writes all of the row, its blanks too.
    void forget_row(int y) const;
    /// The bytes that bring the terminal up to date, and its cursor to `caret`.
    std::string flush(std::optional<Spot> caret = {});
    /// Like flush(), for when the only change is that the top `rows` rows have moved sideways by
    /// `columns`. It inserts or deletes characters to move them.
    std::string flush_shifted(int rows, int columns);

private:
    std::unique_ptr<std::FILE, int (*)(std::FILE*)> capture_;
    std::unique_ptr<screen, void (*)(screen*)> screen_;
    int colours_ = 0;
    bool locale_is_unicode_ = false;
    bool can_write_unicode_ = false;
    bool unicode_ = false;
    bool speaks_ansi_ = false;
    bool shifts_down_ = false;
    bool shifts_across_ = false;
};

} // namespace life
