#include "life/tui/input/line_reader.hpp"

#include "life/console/line/printing.hpp"
#include "life/core/text.hpp"
#include "life/system/environment.hpp"
#include "life/system/processes.hpp"
#include "life/system/terminal_device.hpp"
#include "life/tui/input/bursts.hpp"
#include "life/tui/input/line_editor.hpp"
#include "life/tui/terminal/background.hpp"
#include "life/tui/terminal/input/input_decoder.hpp"
#include "life/tui/terminal/terminal.hpp"

#include <deque>
#include <fmt/format.h>
#include <poll.h>
#include <termios.h>
#include <unistd.h>
#include <utility>

namespace life {
namespace {

/// While one exists, the terminal passes on each key as it is typed, and shows none.
class KeyByKey {
public:
    KeyByKey()
    {
        tcgetattr(STDIN_FILENO, &before_);
        termios keys = before_;
        keys.c_lflag &= ~(ICANON | ECHO | ISIG | IEXTEN);
        keys.c_cc[VMIN] = 1;
        keys.c_cc[VTIME] = 0;
        tcsetattr(STDIN_FILENO, TCSANOW, &keys);
    }
    ~KeyByKey() { tcsetattr(STDIN_FILENO, TCSANOW, &before_); }
    KeyByKey(const KeyByKey&) = delete;
    KeyByKey& operator=(const KeyByKey&) = delete;

private:
    termios before_{};
};

class EditingReader {
public:
    std::optional<std::string> read_line(const std::string& prompt, const Interrupts& interrupts,
                                         Surface& surface)
    {
        in_club_ = surface.in_club;
        std::optional<KeyByKey> mode(std::in_place);
        if (!std::exchange(prompted_, true) &&
            may_ask_background(environment_variable("TERM"), surface.colours)) {
            // Not every terminal answers the background request, but all answer the status request.
            // That answer shows that there is nothing more to wait for.
            print_bytes(std::string(background_request).append(status_request));
            answer_due_ = Instant::clock::now() + slowest_answer;
        }
        auto line = edit_line(prompt, interrupts, mode);
        await_answer();
        for (const std::string& report : decoder_.take_reports()) {
            if (const auto colour = background_from_answer(report)) {
                surface.background = colour;
            }
        }
        return line;
    }

private:
    std::optional<std::string> edit_line(const std::string& prompt, const Interrupts& interrupts,
                                         std::optional<KeyByKey>& mode)
    {
        while (true) {
            if (keys_.empty()) {
                draw(prompt);
                if (!await_keys(interrupts)) {
                    return std::nullopt;
                }
            }
            const Key pressed = keys_.front();
            keys_.pop_front();
            if (pressed == key::enter || pressed == control('J')) {
                print_bytes("\r\033[K" + prompt + editor_.text() + '\n');
                return editor_.submit();
            }
            if (editor_.empty() && (pressed == control('D') || pressed == control('C'))) {
                print_bytes("\n");
                return std::nullopt;
            }
            if (pressed == control('Z')) {
                await_answer();
                mode.reset();
                stop_job_for_shell();
                mode.emplace();
            }
            edit(pressed);
        }
    }

    /// Waits for the answers about the background. If they came after echo is back on, they would
    /// be printed, or read by the shell.
    void await_answer()
    {
        while (Instant::clock::now() < answer_due_ && decoder_.take_status_answers() == 0) {
            pollfd input{STDIN_FILENO, POLLIN, 0};
            if (poll(&input, 1, 10) > 0 && !read_bytes()) {
                break;
            }
        }
        answer_due_ = {};
    }

    /// False at the end of input.
    bool read_bytes()
    {
        std::string bytes(4096, '\0');
        bytes.resize(std::max<ssize_t>(read(STDIN_FILENO, bytes.data(), bytes.size()), 0));
        // A ^D that was typed ahead, while the terminal still edited lines, arrives as 0.
        std::ranges::replace(bytes, '\0', '\4');
        decoder_.feed(bytes, Instant::clock::now());
        take_events();
        return !bytes.empty();
    }

    void edit(Key pressed)
    {
        if (pressed == control('C') || pressed == key::escape) {
            editor_.set("");
        } else if (pressed == key::tab && !keys_.empty()) {
            editor_.insert(" "); // More is waiting, so this is pasted text.
        } else if (pressed != key::tab) {
            editor_.press(pressed == control('D') ? Key{key::del} : pressed);
        } else if (const std::string others = editor_.complete(in_club_); !others.empty()) {
            print_bytes('\n' + printable(others) + '\n');
        }
    }

    void draw(const std::string& prompt) const
    {
        const winsize size = terminal_size(STDOUT_FILENO);
        const int columns = size.ws_col == 0 ? 80 : size.ws_col;
        const auto [text, caret] = editor_.visible(std::max(columns - text_width(prompt) - 1, 1));
        const int back = text_width(text) - caret;
        print_bytes("\r" + prompt + text + "\033[K" +
                    (back > 0 ? fmt::format("\033[{}D", back) : ""));
    }

    /// False at the end of input, or after a signal.
    bool await_keys(const Interrupts& interrupts)
    {
        while (keys_.empty()) {
            std::optional<std::chrono::milliseconds> patience;
            if (const auto due = decoder_.deadline()) {
                patience = std::chrono::ceil<std::chrono::milliseconds>(
                    std::max(*due - Instant::clock::now(), Lapse{}));
            }
            if (interrupts.wait(STDIN_FILENO, patience) ? !read_bytes() : interrupts.cancelled()) {
                return false;
            }
            decoder_.expire(Instant::clock::now());
            take_events();
        }
        return true;
    }

    void take_events()
    {
        for (const Event& event : decoder_.take_events()) {
            if (const auto* pressed = std::get_if<KeyPress>(&event)) {
                keys_.push_back(pressed->key);
            } else if (const auto* paste = std::get_if<Paste>(&event)) {
                std::ranges::copy(decode_utf8(paste->text), std::back_inserter(keys_));
            }
        }
    }

    LineEditor editor_;
    InputDecoder decoder_{pattern_and_path_tests()};
    std::deque<Key> keys_;
    bool prompted_ = false;
    bool in_club_ = false;
    /// When to stop waiting for the answers about the background.
    Instant answer_due_;
};

} // namespace

LineReader make_line_reader()
{
    if (isatty(STDIN_FILENO) == 0 || isatty(STDOUT_FILENO) == 0 || !terminal_has_screen()) {
        return {};
    }
    return [reader = std::make_shared<EditingReader>()](
               const std::string& prompt, const Interrupts& interrupts, Surface& surface) {
        return reader->read_line(prompt, interrupts, surface);
    };
}

} // namespace life
