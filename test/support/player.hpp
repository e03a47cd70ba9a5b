#pragma once

#include "test/support/pty_process.hpp"
#include "test/support/scratch.hpp"
#include "test/support/virtual_screen.hpp"

#include <functional>

namespace life {

/// What an xterm sends for the keys that are not text.
namespace keys {

constexpr std::string_view enter = "\r", escape = "\033", backspace = "\177", quit = "\021";
constexpr std::string_view up = "\033[A", down = "\033[B", right = "\033[C", left = "\033[D";
constexpr std::string_view shift_up = "\033[1;2A", shift_down = "\033[1;2B";
constexpr std::string_view shift_right = "\033[1;2C", shift_left = "\033[1;2D";
constexpr std::string_view home = "\033[H", end = "\033[F", del = "\033[3~";
constexpr std::string_view page_up = "\033[5~", page_down = "\033[6~";
constexpr std::string_view f1 = "\033OP", f2 = "\033OQ", f3 = "\033OR", f4 = "\033OS";
constexpr std::string_view f5 = "\033[15~", f6 = "\033[17~", f7 = "\033[18~", f8 = "\033[19~";

/// An SGR mouse report. Buttons: 0 left, 2 right, plus 32 for a drag; 64 and 65 are the wheel.
std::string mouse(int button, Spot spot, bool release = false);

} // namespace keys

/// Waits, reading no terminal, until the condition holds. Gives up after a generous time.
bool eventually(const std::function<bool()>& condition);

/// How a PtyPlayer starts the program.
struct Seat {
    std::vector<std::string> arguments;
    int width = 80;
    int height = 24;
    /// An empty value unsets the variable.
    Environment environment;
    /// Names and contents of files to put in the working folder first.
    std::map<std::string, std::string> files;
    /// Runs in place of $LIFE_PROGRAM: a shell, say, which finds the game under that name.
    std::string program;
    /// The terminal never answers a status request.
    bool mute = false;
    TerminalModel model;
};

/// Someone at a terminal who plays the real program.
///
/// It runs in a scratch folder, which is also HOME, with XDG_STATE_HOME in "state" and
/// XDG_CONFIG_HOME in "config". The screen moves on only while the player waits for something.
/// Every wait gives up after a generous time, prints the screen and returns false.
class PtyPlayer {
public:
    explicit PtyPlayer(const Seat& seat = {});

    void type(std::string_view keys) { process_.send(keys); }
    /// Types the line and Enter.
    void enter(std::string_view line);
    /// In brackets, with line ends as a terminal sends them.
    void paste(std::string_view text);
    void click(Spot spot);
    void resize(int width, int height);
    void signal(int number) const;
    void hang_up() { process_.hang_up(); }

    /// Waits until the text shows within a row.
    bool sees(std::string_view text);
    /// Waits until it does not.
    bool loses(std::string_view text);
    /// Waits until the condition holds. `what` names it in the message on failure.
    bool until(const std::function<bool()>& condition, std::string_view what = "a condition");
    /// Lets time pass, to show that something does not happen.
    void watch(std::chrono::milliseconds time);
    /// The exit status, or 128 plus a fatal signal's number, or -1 if the program goes on.
    int wait_for_exit();

    std::string screen() const { return screen_.text(); }
    /// Without the blanks at its end. Row -1 is the last.
    std::string row(int y) const { return screen_.row(y); }
    std::optional<Spot> find(std::string_view text) const { return screen_.find(text); }
    bool shows(std::string_view text) const { return find(text).has_value(); }
    /// A character with its colours.
    Glyph cell(Spot spot) const { return screen_.cell(spot); }
    Spot cursor() const { return screen_.cursor(); }
    const VirtualPixels& pixels() const { return screen_.pixels(); }
    /// All that the program has written.
    const std::string& bytes() const { return bytes_; }
    /// Whether the last word on a private mode, such as 1049 or 2004, was to set it.
    bool has_mode(int mode) const;
    /// Whether termios, the screen, the cursor, the mouse and pasting are as a shell needs them.
    bool terminal_is_restored() const;

    const Scratch& scratch() const { return scratch_; }
    int process_id() const { return process_.id(); }

private:
    void take_output();

    Scratch scratch_;
    VirtualScreen screen_;
    PtyProcess process_;
    bool mute_;
    std::string bytes_;
    std::size_t displayed_ = 0;
};

} // namespace life
