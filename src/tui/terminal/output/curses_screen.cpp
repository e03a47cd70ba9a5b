#include "life/tui/terminal/output/curses_screen.hpp"

#include "life/core/error.hpp"
#include "life/system/environment.hpp"
#include "life/tui/terminal/output/stand_ins.hpp"
#include "life/tui/terminal/output/style_codes.hpp"

#include <array>
#include <clocale>
#include <cstdlib>
#include <fmt/format.h>
#include <sys/mman.h>
#include <unistd.h>

// Without its macros, which take such names as clear, erase and move.
#define NCURSES_NOMACROS
#define NCURSES_WIDECHAR 1
#include <curses.h>

// From <term.h>, whose macros, such as lines, columns and tab, cannot be turned off.
extern "C" {
struct term;
int setupterm(const char* name, int descriptor, int* fault);
term* set_curterm(term* terminal);
int del_curterm(term* terminal);
}

namespace life {
namespace {

/// A terminfo string without its delays, such as "$<50>". Empty if the terminal lacks it.
std::string capability(const char* name)
{
    const char* found = tigetstr(name);
    std::string text = found == nullptr ? "" : found;
    for (std::size_t delay = 0; (delay = text.find("$<")) != std::string::npos;) {
        text.erase(delay, text.substr(delay).find('>') + 1);
    }
    return text;
}

/// The first known name of `terminal_name` and its fallbacks. This asks setupterm(), because a
/// newterm() that fails leaks memory.
const char* known_terminal_like(const std::string& terminal_name)
{
    for (const char* name : {terminal_name.c_str(), "xterm-256color", "xterm"}) {
        int fault = 0;
        const bool known = setupterm(name, -1, &fault) == OK;
        del_curterm(set_curterm(nullptr));
        if (known) {
            return name;
        }
    }
    return "vt100";
}

/// Turns colours on, if there are any, and returns how many to use.
int start_colours()
{
    if (colour_is_refused() || !has_colors() || start_color() == ERR) {
        return 0;
    }
    use_default_colors();
    // With more than 256 colours, only the first eight numbers are a palette. The rest are RGB.
    return COLORS == 256 ? 256 : COLORS >= 8 ? 8 : 0;
}

cchar_t curses_glyph(const Glyph& glyph)
{
    const Style& style = glyph.style;
    const bool coloured = style.foreground != default_colour || style.background != default_colour;
    int pair = coloured ? std::max(alloc_pair(style.foreground, style.background), 0) : 0;
    const attr_t attributes =
        (style.bold ? A_BOLD : 0) | (style.dim ? A_DIM : 0) | (style.reverse ? A_REVERSE : 0);
    const std::array<wchar_t, 2> text{static_cast<wchar_t>(glyph.character), 0};
    cchar_t result{};
    setcchar(&result, text.data(), attributes, 0, &pair);
    return result;
}

} // namespace

CursesScreen::CursesScreen(const std::string& terminal_name)
    : capture_(fdopen(memfd_create("screen", MFD_CLOEXEC), "w+"), std::fclose),
      screen_(nullptr, delscreen)
{
    if (!capture_) {
        throw Error("cannot create a buffer for the screen");
    }
    std::setlocale(LC_CTYPE, "");
    unicode_ = locale_is_unicode_ = locale_is_utf8();
    // The player may know better than the locale, so ncurses stays ready to write UTF-8.
    if (!locale_is_unicode_) {
        std::setlocale(LC_CTYPE, "C.UTF-8");
    }
    can_write_unicode_ = locale_is_utf8();

    screen_.reset(newterm(known_terminal_like(terminal_name), capture_.get(), capture_.get()));
    const std::string addressing = screen_ ? capability("cup") : "";
    if (addressing.empty()) {
        throw Error("the terminal '" + terminal_name +
                    "' cannot show the full screen: set TERM, or use --plain");
    }
    speaks_ansi_ = addressing.starts_with("\033[");
    shifts_down_ = has_il() || !capability("csr").empty();
    shifts_across_ = speaks_ansi_ && !capability("ich").empty() && !capability("dch").empty();
    colours_ = start_colours();
    typeahead(-1);
    idlok(stdscr, true);
    // Discard the bytes with which ncurses takes over the screen. entering_bytes() does that job.
    flush();
}

CursesScreen::~CursesScreen() { endwin(); }

void CursesScreen::force_unicode(bool forced)
{
    unicode_ = locale_is_unicode_ || (forced && can_write_unicode_);
}

std::string CursesScreen::entering_bytes() const
{
    return capability("smcup") + capability("sgr0") + cursor_bytes(false);
}

std::string CursesScreen::leaving_bytes() const
{
    const std::string whole_scrolling_region = speaks_ansi_ ? "\033[r" : "";
    // Not every terminal has a second screen to return to.
    return capability("sgr0") + capability("rmir") + capability("smam") + whole_scrolling_region +
           capability("clear") + cursor_bytes(true) + capability("rmcup");
}

std::string CursesScreen::cursor_bytes(bool visible) const
{
    return capability(visible ? "cnorm" : "civis");
}

void CursesScreen::clear(int width, int height)
{
    resize_term(height, width);
    werase(stdscr);
    clearok(curscr, true);
}

void CursesScreen::put_row(int y, std::span<const Glyph> glyphs) const
{
    std::vector<cchar_t> row;
    row.reserve(glyphs.size());
    for (Glyph glyph : glyphs) {
        if (glyph.character == 0 && unicode_) {
            continue;
        }
        glyph.character = glyph.character == Glyph::see_through ? U' ' : glyph.character;
        glyph = with_colours_for(glyph, colours_);
        if (glyph.character < U' ' || (glyph.character >= 0x7f && glyph.character < 0xa0)) {
            glyph.character = U' ';
        } else if (!unicode_) {
            glyph.character = ascii_stand_in(glyph.character);
        }
        row.push_back(curses_glyph(glyph));
    }
    mvwadd_wchnstr(stdscr, y, 0, row.data(), static_cast<int>(row.size()));
}

void CursesScreen::forget_row(int y) const { wredrawln(stdscr, y, 1); }

std::string CursesScreen::flush_shifted(int rows, int columns)
{
    // ncurses would redraw the rows. Discard its bytes, and leave the cursor where it expects: at
    // the top left, which is why the rows are shifted from the bottom up.
    flush(Spot{0, 0});
    std::string bytes;
    for (int y = rows - 1; y >= 0; --y) {
        bytes +=
            fmt::format("\033[{}H\033[{}{}", y + 1, std::abs(columns), columns > 0 ? '@' : 'P');
    }
    return bytes;
}

std::string CursesScreen::flush(std::optional<Spot> caret)
{
    leaveok(stdscr, !caret);
    if (caret) {
        wmove(stdscr, caret->y, caret->x);
    }
    wrefresh(stdscr);

    const int file = fileno(capture_.get());
    std::string bytes(std::max<off_t>(lseek(file, 0, SEEK_CUR), 0), '\0');
    bytes.resize(std::max<ssize_t>(pread(file, bytes.data(), bytes.size(), 0), 0));
    lseek(file, 0, SEEK_SET);
    return speaks_ansi_ ? with_fewer_style_codes(bytes) : bytes;
}

} // namespace life
