#include "life/tui/terminal/terminal.hpp"

#include "life/tui/terminal/background.hpp"
#include "life/tui/terminal/multiplexers/clipboard.hpp"

#include <utility>

namespace life {
namespace {

using namespace std::chrono_literals;

/// How long a picture that is on its way may hold up the next frame.
constexpr Lapse picture_patience = 100ms;
/// Even a local terminal may be slow to draw pictures, and the effect of a key shows only after all
/// that is queued. So busy() holds frames back once the queue is this long.
constexpr Lapse longest_picture_queue = 12ms;
constexpr Spot usual_character_size{10, 20};
/// A little more than a 4K screen has.
constexpr std::int64_t most_screen_pixels = 10'000'000;
/// Endless input must not keep the screen from moving.
constexpr int most_reads_at_once = 256;

} // namespace

std::string Terminal::if_ansi(std::string_view bytes) const
{
    return std::string(screen_.speaks_ansi() ? bytes : "");
}

void Terminal::repaint()
{
    size_ = tty_.size();
    character_size_ = tty_.character_size();
    slicer_.restart(size_.width, size_.height);
    needs_redraw_ = true;
}

void Terminal::show(Frame frame)
{
    const bool behind = slicer_.has_board_changes() || slicer_.rasters().has_changes();
    const auto picture_bytes =
        frame.raster ? std::optional(slicer_.rasters().bytes_shown()) : std::nullopt;
    last_shown_ = Instant::clock::now();
    if (slicer_.set_frame(std::move(frame))) {
        fallback_.observe({slicer_.count_ink(), behind, pacer_.capacity(), picture_bytes},
                          Instant::clock::now());
        exchange();
    }
}

std::optional<Spot> Terminal::raster_character_size(bool insisted) const
{
    const bool known = abilities_.character || is_character_size(character_size_);
    const Spot size = abilities_.character.value_or(known ? character_size_ : usual_character_size);
    // A sixel picture that reaches the last row scrolls the screen, so the screen must be tall
    // enough to have the status rows below the board.
    const bool possible =
        screen_.speaks_ansi() && size_.height >= 6 && !prints_control_strings_ &&
        std::int64_t{size.x} * size.y * size_.width * size_.height <= most_screen_pixels;
    // kitty scales a picture to its characters, so a wrong guess at their size does little harm.
    const bool advisable = abilities_.has_pictures() && (known || abilities_.kitty) &&
                           !fallback_.too_slow_for_pictures();
    return possible && (insisted || advisable) ? std::optional(size) : std::nullopt;
}

bool Terminal::busy() const
{
    const Instant now = Instant::clock::now();
    const bool queued = slicer_.rasters().has_pixels() && pacer_.delay(now) > longest_picture_queue;
    return (queued || slicer_.rasters().has_changes()) && now - last_shown_ < picture_patience;
}

void Terminal::exchange()
{
    if (crash_guard_ && !tty_.gone()) {
        receive();
        // Not part of receive(), since acting on a report may ask a new question, which release()
        // must not do.
        read_reports();
        tty_.send();
        send_slices();
        probe_link();
    }
}

void Terminal::probe_link()
{
    if (!tmux_ || !pacer_.wants_probe(Instant::clock::now())) {
        return;
    }
    if (tmux_->has_keyboard()) {
        tty_.send(TmuxPane::wrapped(status_request));
        pacer_.probe().sent(Instant::clock::now());
    } else {
        pacer_.probe().withheld(Instant::clock::now());
    }
}

void Terminal::receive()
{
    for (int reads = 0; reads < most_reads_at_once; ++reads) {
        std::string bytes = tty_.receive();
        if (bytes.empty()) {
            decoder_.expire(Instant::clock::now());
            break;
        }
        if (tmux_ && pacer_.probe().awaited()) {
            tmux_->mend_answer(bytes);
        }
        decoder_.feed(bytes, Instant::clock::now());
    }
    for (int answers = decoder_.take_status_answers(); answers > 0; --answers) {
        pacer_.answered(Instant::clock::now());
    }
}

void Terminal::read_reports()
{
    const Abilities before = abilities_;
    for (const std::string& report : decoder_.take_reports()) {
        abilities_.read_answer(report);
        if (const auto colour = background_from_answer(report)) {
            background_ = colour;
            needs_redraw_ = true;
        }
    }
    if (abilities_ != before) {
        renew_crash_guard();
        if (abilities_.sixel && !before.sixel) {
            send_if_ansi(Abilities::registers_question);
        }
        if (slicer_.rasters().has_pixels() &&
            (abilities_.kitty != before.kitty || abilities_.character != before.character ||
             abilities_.sixel_at_cursor != before.sixel_at_cursor)) {
            repaint();
        }
        slicer_.rasters().set_abilities(abilities_);
        needs_redraw_ = true;
    }
}

void Terminal::send_slices()
{
    while (slicer_.has_changes() && !tty_.has_unsent()) {
        const Instant now = Instant::clock::now();
        const std::size_t room = pacer_.room(now);
        if (room == 0 && !(slicer_.has_urgent_changes() && pacer_.admits_urgent(now))) {
            return;
        }
        // A change may need no bytes, such as one of colour under NO_COLOR.
        std::string bytes = slicer_.slice(room);
        if (bytes.empty()) {
            continue;
        }
        bytes += if_ansi(status_request);
        if (room == 0) {
            pacer_.sent_urgent(bytes.size(), Instant::clock::now());
        } else {
            pacer_.sent(bytes.size(), Instant::clock::now());
        }
        tty_.send(bytes);
    }
}

std::vector<Event> Terminal::take_events()
{
    std::vector<Event> events = decoder_.take_events();
    const std::tuple limits{too_slow_for_colour(), fallback_.too_slow_for_pictures(), cap()};
    if (needs_redraw_ || limits != last_limits_) {
        events.emplace(events.begin(), Redraw{});
    }
    needs_redraw_ = false;
    last_limits_ = limits;
    return events;
}

void Terminal::set_bandwidth(Bandwidth bandwidth)
{
    if (bandwidth != pacer_.bandwidth()) {
        pacer_.set_bandwidth(bandwidth);
        fallback_ = {};
    }
}

void Terminal::force_unicode(bool forced)
{
    const bool before = screen_.unicode();
    screen_.force_unicode(forced);
    if (screen_.unicode() != before) {
        repaint();
    }
}

bool Terminal::offer_to_clipboard(std::string_view text)
{
    const auto sequence = clipboard_sequence(text, tmux_);
    if (sequence) {
        send_if_ansi(*sequence);
    }
    return sequence.has_value();
}

void Terminal::send_if_ansi(std::string_view bytes)
{
    if (crash_guard_ && screen_.speaks_ansi()) {
        tty_.send(std::string(bytes).append(status_request));
        pacer_.sent(bytes.size() + status_request.size(), Instant::clock::now());
    }
}

} // namespace life
