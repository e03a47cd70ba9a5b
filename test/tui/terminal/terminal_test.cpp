#include "test/support/player.hpp"

#include <boost/test/unit_test.hpp>
#include <csignal>
#include <fstream>

namespace life {
namespace {

using namespace std::chrono_literals;

Seat seat_with_soup(Environment environment = {})
{
    return {.arguments = {"-c", "random 400x400 40 1; speed 60"},
            .environment = std::move(environment)};
}

Seat seat_at_shell()
{
    return {.arguments = {"--norc", "--noediting", "-i"},
            .environment = {{"PS1", "shell> "}},
            .program = "bash"};
}

/// Enters a blinker, runs it for three ticks, and moves the cursor.
bool plays_a_blinker(PtyPlayer& player)
{
    if (!player.sees("Gen 0")) {
        return false;
    }
    player.type("1,0,0\r4,0,0\r4,0,1\rstep 3\r");
    if (!player.sees("Gen 3") || !player.sees("Pop 3")) {
        return false;
    }
    player.enter("goto 1,5,5");
    player.type(keys::right);
    return player.sees("1,6,5");
}

bool has_sent(const PtyPlayer& player, std::string_view bytes)
{
    return player.bytes().find(bytes) != std::string::npos;
}

bool has_sent_only_ascii(const PtyPlayer& player)
{
    return std::ranges::all_of(player.bytes(), [](char byte) { return (byte & 0x80) == 0; });
}

/// The highest colour number on the screen.
Colour highest_colour(const PtyPlayer& player)
{
    Colour highest = default_colour;
    for (int index = 0; index < 80 * 24; ++index) {
        const Style style = player.cell({index % 80, index / 80}).style;
        highest = std::max({highest, style.foreground, style.background});
    }
    return highest;
}

/// A line of /proc/ID/status, which is about the main thread.
std::string process_status(const PtyPlayer& player, std::string_view name)
{
    std::ifstream status("/proc/" + std::to_string(player.process_id()) + "/status");
    std::string line;
    while (std::getline(status, line) && !line.starts_with(name)) {
    }
    return line;
}

bool is_in_state(const PtyPlayer& player, std::string_view state)
{
    return process_status(player, "State:").find(state) != std::string::npos;
}

bool runs_the_soup(PtyPlayer& player)
{
    if (!player.sees("paused")) {
        return false;
    }
    player.type(keys::enter);
    return player.sees("running") && player.loses("Gen 0");
}

} // namespace

BOOST_AUTO_TEST_SUITE(real_terminal)

BOOST_AUTO_TEST_CASE(every_kind_of_terminal_plays_and_is_restored)
{
    for (const char* name : {"xterm-256color", "xterm", "tmux-256color", "screen", "linux", "vt100",
                             "rxvt-unicode", "no-such-terminal"}) {
        BOOST_TEST_INFO_SCOPE(name);
        PtyPlayer player({.environment = {{"TERM", name}}});
        BOOST_TEST(plays_a_blinker(player));
        BOOST_TEST(!has_sent(player, "$<"));
        player.type("\021y");
        BOOST_TEST(player.wait_for_exit() == 0);
        BOOST_TEST(player.terminal_is_restored());
    }
}

BOOST_AUTO_TEST_CASE(a_dumb_terminal_gets_the_line_console)
{
    PtyPlayer player({.environment = {{"TERM", "dumb"}}});
    player.type("1,0,0\rstatus\r");
    BOOST_TEST(player.sees("B3/S23"));
    player.enter("quit");
    BOOST_TEST(player.wait_for_exit() == 0);
    BOOST_TEST(!has_sent(player, "\033"));
}

BOOST_AUTO_TEST_CASE(a_locale_without_utf8_gets_ascii_unless_the_player_insists)
{
    for (const char* locale : {"C", "xx_XX.UTF-8"}) {
        BOOST_TEST_INFO_SCOPE(locale);
        PtyPlayer player(seat_with_soup({{"LANG", locale}}));
        BOOST_TEST(player.sees("paused"));
        BOOST_TEST(player.sees("\"\"\""));
        BOOST_TEST(has_sent_only_ascii(player));
        player.enter("set glyphs blocks");
        BOOST_TEST(player.sees("▀"));
    }
}

BOOST_AUTO_TEST_CASE(colours_follow_the_terminal_and_no_color)
{
    const auto highest_with = [](Environment environment) {
        PtyPlayer player(seat_with_soup(std::move(environment)));
        BOOST_TEST(runs_the_soup(player));
        BOOST_TEST(player.sees("▀"));
        return highest_colour(player);
    };
    BOOST_TEST(highest_with({}) >= 16);
    const Colour basic = highest_with({{"TERM", "xterm"}});
    BOOST_TEST((basic >= 1 && basic <= 7));
    BOOST_TEST(highest_with({{"TERM", "vt100"}}) == default_colour);
    BOOST_TEST(highest_with({{"NO_COLOR", "1"}}) == default_colour);
}

BOOST_AUTO_TEST_CASE(a_paused_game_sends_nothing_and_never_wakes)
{
    PtyPlayer player(seat_with_soup());
    BOOST_TEST_REQUIRE(runs_the_soup(player));
    player.type(keys::enter);
    BOOST_TEST_REQUIRE(player.sees("paused"));
    const auto activity = [&] {
        return std::pair(player.bytes().size(), process_status(player, "voluntary_ctxt_switches"));
    };
    BOOST_TEST(player.until([&] {
        const auto before = activity();
        player.watch(400ms);
        return activity() == before && is_in_state(player, "sleeping");
    }));
}

BOOST_AUTO_TEST_CASE(a_signal_to_end_restores_the_terminal)
{
    for (const int number : {SIGTERM, SIGINT, SIGQUIT, SIGHUP}) {
        BOOST_TEST_INFO_SCOPE("signal " << number);
        PtyPlayer player(seat_with_soup());
        BOOST_TEST_REQUIRE(runs_the_soup(player));
        BOOST_TEST(!player.terminal_is_restored());
        player.signal(number);
        BOOST_TEST(player.wait_for_exit() == 0);
        BOOST_TEST(player.terminal_is_restored());
    }
}

BOOST_AUTO_TEST_CASE(so_does_a_crash)
{
    for (const int number : {SIGSEGV, SIGABRT}) {
        PtyPlayer player;
        BOOST_TEST_REQUIRE(player.sees("paused"));
        player.signal(number);
        BOOST_TEST(player.wait_for_exit() > 0);
        BOOST_TEST(player.terminal_is_restored());
    }
}

BOOST_AUTO_TEST_CASE(a_hang_up_ends_the_game_even_when_sighup_is_ignored)
{
    PtyPlayer player({.arguments = {"-c", "trap '' HUP; exec \"$LIFE_PROGRAM\""}, .program = "sh"});
    BOOST_TEST_REQUIRE(plays_a_blinker(player));
    player.hang_up();
    BOOST_TEST(player.wait_for_exit() == 0);
}

BOOST_AUTO_TEST_CASE(suspending_returns_to_the_shell_and_fg_to_the_game)
{
    PtyPlayer player(seat_at_shell());
    player.enter("\"$LIFE_PROGRAM\"");
    BOOST_TEST_REQUIRE(plays_a_blinker(player));
    player.enter("suspend");
    BOOST_TEST_REQUIRE(player.sees("Stopped"));
    BOOST_TEST(player.terminal_is_restored());

    player.resize(100, 30);
    player.enter("fg");
    BOOST_TEST_REQUIRE(player.sees("Gen 3"));
    BOOST_TEST(player.find("Gen 3")->y == 27);
    BOOST_TEST((player.has_mode(1049) && player.has_mode(1006) && player.has_mode(2004)));
    player.type(" ");
    BOOST_TEST(player.sees("Gen 4"));
}

BOOST_AUTO_TEST_CASE(a_suspended_game_can_be_killed)
{
    PtyPlayer player(seat_at_shell());
    player.enter("\"$LIFE_PROGRAM\"");
    BOOST_TEST_REQUIRE(player.sees("paused"));
    player.enter("suspend");
    BOOST_TEST_REQUIRE(player.sees("Stopped"));
    player.enter("kill %1; while kill -0 %1; do sleep 0.02; done; echo gone $((6 * 7))");
    BOOST_TEST(player.sees("gone 42"));
    BOOST_TEST(player.terminal_is_restored());
}

BOOST_AUTO_TEST_CASE(suspending_without_a_shell_does_not_strand_the_player)
{
    PtyPlayer player;
    BOOST_TEST_REQUIRE(player.sees("paused"));
    player.enter("suspend");
    BOOST_TEST_REQUIRE(player.until([&] { return has_sent(player, "\033[?1049l"); }));
    BOOST_TEST(plays_a_blinker(player));
}

BOOST_AUTO_TEST_CASE(sigtstp_restores_the_terminal_before_it_stops_the_game)
{
    PtyPlayer player;
    BOOST_TEST_REQUIRE(plays_a_blinker(player));
    player.signal(SIGTSTP);
    BOOST_TEST(player.until(
        [&] { return is_in_state(player, "stopped") && player.terminal_is_restored(); }));
    BOOST_TEST(player.loses("Gen 3"));
    player.signal(SIGCONT);
    BOOST_TEST(player.sees("Gen 3"));
    BOOST_TEST(player.has_mode(2004));
}

BOOST_AUTO_TEST_CASE(answers_to_marks_do_not_reach_the_shell)
{
    PtyPlayer player(seat_at_shell());
    player.enter("\"$LIFE_PROGRAM\" -c 'random 400x400 40 1; speed 60'; echo over $((6 * 7))");
    BOOST_TEST_REQUIRE(runs_the_soup(player));
    player.type("\021y");
    BOOST_TEST_REQUIRE(player.sees("over 42"));
    BOOST_TEST(!player.shows("[0n"));
}

BOOST_AUTO_TEST_CASE(any_size_is_survived)
{
    PtyPlayer player(seat_with_soup());
    BOOST_TEST_REQUIRE(runs_the_soup(player));
    for (const Spot size : {Spot{1, 1}, {0, 0}, {2, 3}, {1, 40}, {300, 1}, {7, 4}, {120, 40}}) {
        const std::size_t before = player.bytes().size();
        player.resize(size.x, size.y);
        BOOST_TEST(player.until(
            [&] { return player.bytes().find("\033[2J", before) != std::string::npos; }));
    }
    BOOST_TEST(player.until([&] { return player.row(37).find("running") != std::string::npos; }));
}

BOOST_AUTO_TEST_CASE(split_sequences_both_backspaces_and_crlf_are_understood)
{
    // Mute, or its answers would fall between the pieces.
    PtyPlayer player({.mute = true});
    BOOST_TEST_REQUIRE(player.sees("paused"));
    player.type("goto 1,5,589\b\177\r\n");
    BOOST_TEST(player.sees("1,5,5"));
    for (const char* piece : {"\033[", "A\033O", "C"}) {
        player.type(piece);
        player.watch(70ms);
    }
    BOOST_TEST(player.sees("1,6,6"));
    BOOST_TEST(player.shows("paused"));
}

BOOST_AUTO_TEST_CASE(the_mouse_works_past_column_223_and_can_be_turned_off)
{
    PtyPlayer player({.width = 300, .environment = {{"TERM", "tmux-256color"}}});
    BOOST_TEST_REQUIRE(player.sees("Pop 0"));
    const Glyph before = player.cell({280, 3});
    player.click({280, 3});
    BOOST_TEST(player.sees("Pop 1"));
    BOOST_TEST(player.until([&] { return player.cell({280, 3}) != before; }));
    player.enter("set mouse off");
    BOOST_TEST(player.until([&] { return !player.has_mode(1002) && !player.has_mode(1006); }));
}

BOOST_AUTO_TEST_CASE(a_mute_terminal_still_plays)
{
    PtyPlayer player({.mute = true});
    BOOST_TEST(plays_a_blinker(player));
}

BOOST_AUTO_TEST_CASE(a_terminal_that_reads_nothing_does_not_hold_up_the_game)
{
    Seat seat = seat_with_soup();
    seat.arguments.back() += "; set bandwidth unlimited";
    seat.width = 400;
    seat.height = 200;
    PtyPlayer player(seat);
    // One frame of this size fills the pty.
    for (const std::string name : {"a.rle", "b.rle", "c.rle"}) {
        player.type("step\rsave " + name + "\r");
        BOOST_TEST_REQUIRE(eventually([&] { return !player.scratch().read(name).empty(); }));
    }
    BOOST_TEST(player.sees("Gen 3"));
}

BOOST_AUTO_TEST_CASE(a_multiplexer_within_ssh_starts_with_a_cap_that_shows)
{
    PtyPlayer player(
        {.width = 120, .environment = {{"TMUX", "/none,1,0"}, {"SSH_CONNECTION", "::1 1 ::1 2"}}});
    BOOST_TEST(player.sees("20K/s"));
    player.enter("set bandwidth unlimited");
    BOOST_TEST(player.loses("20K/s"));
}

BOOST_AUTO_TEST_CASE(bad_bytes_are_typed_like_any_text_and_run_nothing)
{
    PtyPlayer player;
    BOOST_TEST_REQUIRE(player.sees("Gen 0"));
    player.type("1,0,0\r\xff\ufffd\x9b"
                "clear\xe9");
    BOOST_TEST(player.sees("clear"));
    player.type("\r1,5,5\r");
    BOOST_TEST(player.sees("Pop 2"));
    BOOST_TEST(!has_sent(player, "\xff"));
}

BOOST_AUTO_TEST_CASE(copying_offers_the_pattern_to_the_clipboard)
{
    PtyPlayer player;
    BOOST_TEST_REQUIRE(player.sees("paused"));
    player.type("1,0,0\rselect all\rcopy\r");
    // "x = 1," in base64.
    BOOST_TEST(player.until([&] { return has_sent(player, "\033]52;c;eCA9IDEs"); }));
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace life
