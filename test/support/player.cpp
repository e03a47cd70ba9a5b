#include "test/support/player.hpp"

#include "test/support/deadlines.hpp"
#include "test/support/process.hpp"

#include <algorithm>
#include <csignal>
#include <cstdio>
#include <fmt/format.h>
#include <poll.h>

namespace life {
namespace {

using namespace std::chrono_literals;

constexpr std::string_view end_of_frame = "\033[5n";

PtyProcess start_at(const Seat& seat, const Scratch& scratch)
{
    for (const auto& [name, contents] : seat.files) {
        scratch.write(name, contents);
    }
    std::vector<std::string> command = seat.arguments;
    command.insert(command.begin(), seat.program.empty() ? life_program() : seat.program);
    Environment environment = seat.environment;
    environment.insert({{"HOME", scratch.folder()},
                        {"XDG_STATE_HOME", scratch.path("state")},
                        {"XDG_CONFIG_HOME", scratch.path("config")},
                        {"LIFE_PROGRAM", life_program()}});
    return {command,    environment, scratch.folder(),
            seat.width, seat.height, seat.model.device_size};
}

} // namespace

std::string keys::mouse(int button, Spot spot, bool release)
{
    return fmt::format("\033[<{};{};{}{}", button, spot.x + 1, spot.y + 1, release ? 'm' : 'M');
}

bool eventually(const std::function<bool()>& condition)
{
    const auto deadline = std::chrono::steady_clock::now() + deadlines::wait;
    while (!condition()) {
        if (std::chrono::steady_clock::now() > deadline) {
            return false;
        }
        poll(nullptr, 0, 5);
    }
    return true;
}

PtyPlayer::PtyPlayer(const Seat& seat)
    : screen_(seat.width, seat.height, seat.model), process_(start_at(seat, scratch_)),
      mute_(seat.mute)
{
}

void PtyPlayer::enter(std::string_view line) { type(std::string(line) + '\r'); }

void PtyPlayer::paste(std::string_view text)
{
    std::string sent(text);
    std::ranges::replace(sent, '\n', '\r');
    type("\033[200~" + sent + "\033[201~");
}

void PtyPlayer::click(Spot spot) { type(keys::mouse(0, spot) + keys::mouse(0, spot, true)); }

void PtyPlayer::resize(int width, int height)
{
    screen_.resize(width, height);
    process_.resize(width, height);
}

void PtyPlayer::signal(int number) const { kill(process_.id(), number); }

bool PtyPlayer::sees(std::string_view text)
{
    return until([&] { return shows(text); }, fmt::format("'{}' to show", text));
}

bool PtyPlayer::loses(std::string_view text)
{
    return until([&] { return !shows(text); }, fmt::format("'{}' to go", text));
}

bool PtyPlayer::until(const std::function<bool()>& condition, std::string_view what)
{
    const auto deadline = std::chrono::steady_clock::now() + deadlines::wait;
    bool ended = false;
    while (!condition()) {
        if (ended || std::chrono::steady_clock::now() > deadline) {
            fmt::print("Waited in vain for {}{}. The screen:\n{}", what,
                       ended ? ", and the program has ended" : "", screen());
            std::fflush(stdout);
            return false;
        }
        ended = process_.exit_status().has_value();
        take_output();
    }
    return true;
}

void PtyPlayer::watch(std::chrono::milliseconds time)
{
    const auto deadline = std::chrono::steady_clock::now() + time;
    while (std::chrono::steady_clock::now() < deadline) {
        take_output();
    }
}

int PtyPlayer::wait_for_exit()
{
    until([&] { return process_.exit_status().has_value(); }, "the program to end");
    take_output();
    return process_.exit_status().value_or(-1);
}

void PtyPlayer::take_output()
{
    const std::string output = process_.receive(10ms);
    bytes_ += output;

    // What follows the last mark may be half a frame, so it waits until the output pauses.
    std::string_view fresh = std::string_view(bytes_).substr(displayed_);
    if (!output.empty() && !process_.exit_status()) {
        const std::size_t mark = fresh.rfind(end_of_frame);
        fresh = fresh.substr(0, mark == std::string_view::npos ? 0 : mark + end_of_frame.size());
    }
    displayed_ += fresh.size();
    const std::string answers = screen_.feed(fresh);
    if (!mute_) {
        process_.send(answers);
    }
}

bool PtyPlayer::has_mode(int mode) const
{
    const std::size_t set = bytes_.rfind(fmt::format("\033[?{}h", mode));
    const std::size_t reset = bytes_.rfind(fmt::format("\033[?{}l", mode));
    return set != std::string::npos && (reset == std::string::npos || reset < set);
}

bool PtyPlayer::terminal_is_restored() const
{
    const bool cursor_shows = has_mode(25) || bytes_.find("\033[?25l") == std::string::npos;
    return process_.has_first_settings() && cursor_shows && !has_mode(1049) && !has_mode(1002) &&
           !has_mode(1006) && !has_mode(2004);
}

} // namespace life
