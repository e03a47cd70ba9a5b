#include "life/tui/terminal/terminal_link.hpp"

#include "life/system/environment.hpp"
#include "life/tui/terminal/background.hpp"
#include "life/tui/terminal/graphics/kitty.hpp"
#include "life/tui/terminal/multiplexers/clipboard.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace life {
namespace {

using namespace std::chrono_literals;

constexpr std::string_view paste_mode_on = "\033[?2004h";
constexpr std::string_view paste_mode_off = "\033[?2004l";
constexpr std::string_view mouse_mode_on = "\033[?1002h\033[?1006h";
constexpr std::string_view mouse_mode_off = "\033[?1006l\033[?1002l";

/// How often to ask the pacer again while it holds a frame back.
constexpr Lapse held_frame_retry = 10ms;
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

Instant link_time() { return std::chrono::steady_clock::now(); }

bool in_multiplexer_over_ssh(const std::optional<TmuxPane>& tmux)
{
    const auto is_set = [](const char* name) { return !environment_variable(name).empty(); };
    return (tmux && tmux->attached_over_ssh()) ||
           ((is_set("TMUX") || is_set("STY")) &&
            std::ranges::any_of(std::array{"SSH_CONNECTION", "SSH_CLIENT", "SSH_TTY"}, is_set));
}

} // namespace

TerminalLink::TerminalLink(const std::string& terminal_name, BurstTests burst_tests)
    : screen_(terminal_name), burst_tests_(burst_tests), pacer_(in_multiplexer_over_ssh(tmux_)),
      asks_background_(may_ask_background(terminal_name, screen_.colours())),
      prints_control_strings_(terminal_name.starts_with("linux") || seems_inside_screen()),
      asks_abilities_(asks_background_ && Abilities::may_ask(terminal_name))
{
    enter();
    take_events(); // The first frame needs no Redraw.
}

TerminalLink::~TerminalLink() { leave(); }

void TerminalLink::enter()
{
    crash_guard_.reset();
    tty_.make_raw();
    renew_crash_guard();
    tty_.send(screen_.entering_bytes() + if_ansi(paste_mode_on) +
              if_ansi(mouse_ ? mouse_mode_on : ""));
    slicer_.note_cursor_hidden();
    pacer_.reset();
    if (tmux_) {
        tmux_->allow_passthrough();
        probe_link();
    }
    if (asks_background_) {
        // send_if_ansi() adds a mark, so leave() will wait for the answers to these questions too.
        send_if_ansi(std::string(background_request) +
                     std::string(asks_abilities_ ? Abilities::questions : ""));
    }
    repaint();
}

void TerminalLink::renew_crash_guard()
{
    // A crash may cut a picture short, and the terminal would go on waiting for its end.
    const std::string string_end = abilities_.has_pictures() ? "\033\\" : "";
    crash_guard_.emplace(tty_.descriptor(), tty_.shell_settings(), string_end + restore_codes());
}

void TerminalLink::leave()
{
    if (!crash_guard_) {
        return;
    }
    tty_.send(restore_codes());
    const Instant limit = link_time() + slowest_answer;
    while (!gone() && link_time() < limit &&
           (tty_.has_unsent() || (screen_.speaks_ansi() && pacer_.expects_answers(link_time())))) {
        pollfd device = watched();
        poll(&device, 1, 10);
        receive();
        tty_.send();
    }
    decoder_ = InputDecoder(burst_tests_);
    tty_.restore();
    crash_guard_.reset();
    if (tmux_) {
        tmux_->restore_options();
    }
}

std::string TerminalLink::restore_codes() const
{
    return if_ansi(abilities_.kitty ? kitty_delete_all : "") + if_ansi(mouse_mode_off) +
           if_ansi(paste_mode_off) + screen_.leaving_bytes();
}

std::string TerminalLink::if_ansi(std::string_view bytes) const
{
    return std::string(screen_.speaks_ansi() ? bytes : "");
}

void TerminalLink::note_resize()
{
    if (abilities_.character) {
        send_if_ansi(Abilities::size_question); // The font may have changed.
    }
    repaint();
}

void TerminalLink::repaint()
{
    size_ = tty_.size();
    character_size_ = tty_.character_size();
    slicer_.restart(size_.width, size_.height);
    needs_redraw_ = true;
}

void TerminalLink::show(Frame frame)
{
    const bool behind = slicer_.has_board_changes() || slicer_.rasters().has_changes();
    const auto picture_bytes =
        frame.raster ? std::optional(slicer_.rasters().bytes_shown()) : std::nullopt;
    last_shown_ = link_time();
    if (slicer_.set_frame(std::move(frame))) {
        fallback_.observe({slicer_.count_ink(), behind, pacer_.capacity(), picture_bytes},
                          link_time());
        exchange();
    }
}

std::optional<Spot> TerminalLink::raster_character_size(bool insisted) const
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

bool TerminalLink::busy() const
{
    const Instant now = link_time();
    const bool queued = slicer_.rasters().has_pixels() && pacer_.delay(now) > longest_picture_queue;
    return (queued || slicer_.rasters().has_changes()) && now - last_shown_ < picture_patience;
}

void TerminalLink::exchange()
{
    if (crash_guard_ && !gone()) {
        receive();
        // Not part of receive(), since acting on a report may ask a new question, which leave()
        // must not do.
        read_reports();
        tty_.send();
        send_slices();
        probe_link();
    }
}

void TerminalLink::probe_link()
{
    if (!tmux_ || !pacer_.wants_probe(link_time())) {
        return;
    }
    if (tmux_->has_keyboard()) {
        tty_.send(TmuxPane::wrapped(status_request));
        pacer_.probe().sent(link_time());
    } else {
        pacer_.probe().withheld(link_time());
    }
}

void TerminalLink::receive()
{
    for (int reads = 0; reads < most_reads_at_once; ++reads) {
        std::string bytes = tty_.receive();
        if (bytes.empty()) {
            decoder_.expire(link_time());
            break;
        }
        if (tmux_ && pacer_.probe().awaited()) {
            tmux_->mend_answer(bytes);
        }
        decoder_.feed(bytes, link_time());
    }
    for (int answers = decoder_.take_status_answers(); answers > 0; --answers) {
        pacer_.answered(link_time());
    }
}

void TerminalLink::read_reports()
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

void TerminalLink::send_slices()
{
    while (slicer_.has_changes() && !tty_.has_unsent()) {
        const Instant now = link_time();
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
            pacer_.sent_urgent(bytes.size(), link_time());
        } else {
            pacer_.sent(bytes.size(), link_time());
        }
        tty_.send(bytes);
    }
}

std::vector<Event> TerminalLink::take_events()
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

pollfd TerminalLink::watched() const
{
    return {tty_.descriptor(), static_cast<short>(POLLIN | (tty_.has_unsent() ? POLLOUT : 0)), 0};
}

std::optional<Instant> TerminalLink::deadline() const
{
    if (slicer_.has_changes() && !tty_.has_unsent()) {
        return std::min(link_time() + held_frame_retry,
                        decoder_.deadline().value_or(Instant::max()));
    }
    return decoder_.deadline();
}

void TerminalLink::set_bandwidth(Bandwidth bandwidth)
{
    if (bandwidth != pacer_.bandwidth()) {
        pacer_.set_bandwidth(bandwidth);
        fallback_ = {};
    }
}

void TerminalLink::set_mouse(bool enabled)
{
    if (std::exchange(mouse_, enabled) != enabled) {
        send_if_ansi(enabled ? mouse_mode_on : mouse_mode_off);
    }
}

void TerminalLink::force_unicode(bool forced)
{
    const bool before = screen_.unicode();
    screen_.force_unicode(forced);
    if (screen_.unicode() != before) {
        repaint();
    }
}

void TerminalLink::send_if_ansi(std::string_view bytes)
{
    if (crash_guard_ && screen_.speaks_ansi()) {
        tty_.send(std::string(bytes).append(status_request));
        pacer_.sent(bytes.size() + status_request.size(), link_time());
    }
}

} // namespace life
