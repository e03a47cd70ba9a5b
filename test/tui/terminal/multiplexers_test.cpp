#include "life/core/text.hpp"
#include "test/support/player.hpp"
#include "test/support/process.hpp"

#include <boost/test/unit_test.hpp>
#include <fmt/format.h>
#include <sstream>

namespace life {
namespace {

using namespace std::chrono_literals;

constexpr std::string_view real_mark = "\033[5n";

auto needs_program(const std::string& name)
{
    return boost::unit_test::precondition([name](boost::unit_test::test_unit_id) {
        boost::test_tools::assertion_result found(
            run_program({"sh", "-c", "command -v " + name}).status == 0);
        found.message() << name << " is not installed";
        return found;
    });
}

/// A tmux server of its own, with the stock settings, that takes itself for a remote one.
class PrivateTmux {
public:
    PrivateTmux() = default;
    PrivateTmux(const PrivateTmux&) = delete;
    PrivateTmux& operator=(const PrivateTmux&) = delete;
    ~PrivateTmux() { ask({"kill-server"}); }

    /// The pane outlasts the game, which runs after the shell commands `before`.
    Seat seat(const std::string& before = "") const
    {
        return {.arguments = {"-S", socket_, "-f", "/dev/null", "new", "sh", "-c",
                              before + "\"$LIFE_PROGRAM\"; echo over; exec cat"},
                .width = 120,
                .environment = {{"SSH_CONNECTION", "127.0.0.1 1 127.0.0.1 2"}},
                .program = "tmux"};
    }

    std::string ask(std::vector<std::string> words) const
    {
        words.insert(words.begin(), {"tmux", "-S", socket_});
        return std::string(trimmed(run_program(words).out));
    }

    std::string shared_options() const
    {
        return ask(
            {"show", "-s", ";", "show", "-g", ";", "show", "-gw", ";", "show", ";", "show", "-w"});
    }

private:
    Scratch files_;
    std::string socket_ = files_.path("socket");
};

std::size_t real_marks_seen_by(const PtyPlayer& player)
{
    std::size_t count = 0;
    for (std::size_t at = 0; (at = player.bytes().find(real_mark, at)) != std::string::npos; ++at) {
        ++count;
    }
    return count;
}

/// The text of the last whole offer to the clipboard.
std::string clipboard_of(const PtyPlayer& player)
{
    constexpr std::string_view opening = "\033]52;c;";
    const std::size_t start = player.bytes().rfind(opening);
    const std::size_t end = player.bytes().find('\a', start);
    std::string text;
    unsigned bits = 0;
    int held = 0;
    for (std::size_t at = start + opening.size(); end != std::string::npos && at < end; ++at) {
        if (const std::size_t digit = base64_digits.find(player.bytes()[at]); digit < 64) {
            bits = bits << 6 | static_cast<unsigned>(digit);
            held += 6;
            if (held >= 8) {
                text += static_cast<char>(bits >> (held -= 8));
            }
        }
    }
    return text;
}

/// Copies a soup, and checks that all of it reaches the terminal and none of it the screen.
void check_copying(PtyPlayer& player, int side)
{
    const std::string soup = fmt::format("random {0}x{0} 50 1", side);
    const std::string rle = run_life({"-c", soup, "-c", "rle"}).out;
    BOOST_TEST_REQUIRE(player.sees("paused"));
    player.enter(soup + "; select all; copy");
    BOOST_TEST_REQUIRE(player.sees("offered to the terminal's clipboard"));
    BOOST_TEST_REQUIRE(player.until([&] { return clipboard_of(player).ends_with("!\n"); }));
    const std::string text = clipboard_of(player);
    BOOST_TEST(rle.ends_with(text.substr(text.find("x = "))));

    player.enter("clear; select none; set glyphs ascii");
    BOOST_TEST(player.sees("Pop 0"));
    const std::string screen = player.screen();
    for (const std::string_view word : split(screen, ' ')) {
        BOOST_TEST(std::ranges::count_if(word, [](char byte) { return std::isalpha(byte & 255); }) <
                       20,
                   word);
    }
}

} // namespace

BOOST_AUTO_TEST_SUITE(real_tmux, *needs_program("tmux"))

BOOST_AUTO_TEST_CASE(the_real_terminal_is_asked_and_there_is_no_cap)
{
    const PrivateTmux tmux;
    PtyPlayer player(tmux.seat());
    BOOST_TEST_REQUIRE(player.sees("paused"));
    player.type("random 400x400 40 1; speed 60\r\r");
    BOOST_TEST(player.until([&] { return real_marks_seen_by(player) >= 4; }));
    player.type(keys::enter);
    BOOST_TEST(player.sees("paused"));
    BOOST_TEST(player.loses("cap "));
    BOOST_TEST(!player.shows("0n"));
}

BOOST_AUTO_TEST_CASE(without_answers_the_cap_returns)
{
    const PrivateTmux tmux;
    Seat seat = tmux.seat();
    seat.mute = true;
    PtyPlayer player(seat);
    BOOST_TEST_REQUIRE(player.sees("paused"));
    player.type("random 400x400 40 1\r\r");
    BOOST_TEST(player.sees("cap 20K/s"));
}

BOOST_AUTO_TEST_CASE(only_our_own_pane_is_changed_and_that_is_put_back)
{
    for (const std::string own : {"", "allow-passthrough off"}) {
        const PrivateTmux tmux;
        PtyPlayer player(
            tmux.seat((own.empty() ? "" : "tmux set -p " + own + ';') + "echo ready; read go;"));
        BOOST_TEST_REQUIRE(player.sees("ready"));
        const std::string shared = tmux.shared_options();
        player.type(keys::enter);
        BOOST_TEST_REQUIRE(player.sees("paused"));
        BOOST_TEST(tmux.ask({"show", "-p"}) == "allow-passthrough on");
        BOOST_TEST(tmux.shared_options() == shared);
        player.type(keys::quit);
        BOOST_TEST_REQUIRE(player.sees("over"));
        BOOST_TEST(tmux.ask({"show", "-p"}) == own);
        BOOST_TEST(!player.shows("0n"));
    }
}

BOOST_AUTO_TEST_CASE(no_answer_is_typed_into_another_pane)
{
    const PrivateTmux tmux;
    PtyPlayer player(tmux.seat());
    BOOST_TEST_REQUIRE(player.sees("paused"));
    BOOST_TEST_REQUIRE(player.until([&] { return real_marks_seen_by(player) >= 1; }));
    // The first screen's moving cells bring more probes.
    player.type(keys::escape);
    BOOST_TEST_REQUIRE(player.loses("four simple rules"));
    player.watch(500ms);
    const auto marks = real_marks_seen_by(player);
    // A pane would start in the folder of ask(), which is removed at once.
    tmux.ask({"split-window", "-c", "/", "-l", "3", "cat"});
    tmux.ask({"send-keys", "-t", "%0", "random 400x400 40 1; speed 60; start", "Enter"});
    BOOST_TEST(player.sees("cap 20K/s"));
    BOOST_TEST(real_marks_seen_by(player) == marks);
    BOOST_TEST(tmux.ask({"capture-pane", "-p"}) == "");

    tmux.ask({"kill-pane"});
    BOOST_TEST(player.loses("cap "));
}

BOOST_AUTO_TEST_CASE(an_answer_does_not_use_up_the_prefix_key)
{
    const PrivateTmux tmux;
    Seat seat = tmux.seat();
    seat.mute = true;
    PtyPlayer player(seat);
    BOOST_TEST_REQUIRE(player.sees("paused"));
    const auto prefix_waits = [&] {
        return tmux.ask({"display", "-p", "#{client_prefix}"}) == "1";
    };
    tmux.ask({"set", "-g", "assume-paste-time", "0"});
    player.type("\002");
    BOOST_TEST_REQUIRE(player.until(prefix_waits));
    player.type("\033[0n");
    player.watch(200ms);
    BOOST_TEST_REQUIRE(player.until(prefix_waits));
    player.type("%");
    BOOST_TEST(player.until([&] { return tmux.ask({"display", "-p", "#{window_panes}"}) == "2"; }));
    BOOST_TEST(!player.shows("0n"));
}

BOOST_AUTO_TEST_CASE(no_answer_sets_off_a_key_binding)
{
    for (const std::string setting :
         {"bind -n M-[ set @fired 1", "bind -rn 0 set @fired 1", "set prefix2 M-[",
          "bind -T own M-[ set @fired 1 \\; set key-table own"}) {
        BOOST_TEST_INFO_SCOPE(setting);
        const PrivateTmux tmux;
        PtyPlayer player(tmux.seat("set -f; tmux " + setting + ';'));
        BOOST_TEST_REQUIRE(player.sees("paused"));
        player.type("load acorn; step 999; speed 59\r\r");
        BOOST_TEST(player.sees("cap 20K/s"));
        BOOST_TEST(real_marks_seen_by(player) == 0U);
        BOOST_TEST(tmux.ask({"display", "-p", "#{@fired}"}) == "");
    }
}

BOOST_AUTO_TEST_CASE(a_pane_that_is_not_ours_is_left_alone)
{
    const PrivateTmux tmux;
    PtyPlayer inside(tmux.seat("echo ready; read go;"));
    BOOST_TEST_REQUIRE(inside.sees("ready"));
    PtyPlayer outside({.environment = {{"TMUX", tmux.ask({"display", "-p", "#{socket_path},1,0"})},
                                       {"TMUX_PANE", "%0"}}});
    BOOST_TEST_REQUIRE(outside.sees("paused"));
    BOOST_TEST(tmux.ask({"show", "-p"}) == "");
}

BOOST_AUTO_TEST_CASE(a_copy_reaches_the_clipboard)
{
    const PrivateTmux tmux;
    PtyPlayer player(tmux.seat());
    check_copying(player, 280);
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_AUTO_TEST_CASE(a_copy_passes_through_gnu_screen_and_leaves_it_whole, *needs_program("screen"))
{
    for (const int side : {4, 280}) {
        const Scratch sockets;
        PtyPlayer player(
            {.arguments = {"-c", sockets.write(".rc", "autodetach off\n"), life_program()},
             .environment = {{"SCREENDIR", sockets.folder()}},
             .program = "screen"});
        check_copying(player, side);
        player.enter("random 400x400 50 1; select all; copy");
        BOOST_TEST(player.sees("too large for the terminal's clipboard"));
        player.type("\021y");
        BOOST_TEST(player.wait_for_exit() == 0);
    }
}

BOOST_AUTO_TEST_CASE(a_game_plays_over_mosh_whose_clipboard_is_smaller,
                     *needs_program("mosh-server"))
{
    const Scratch home;
    // The server ends by itself if the test fails to.
    const Finished server = run_program(
        {"mosh-server", "new", "-i", "127.0.0.1", "-c", "256", "--", life_program()},
        {.folder = home.folder(),
         .environment = {"LC_ALL=C.UTF-8", "MOSH_SERVER_NETWORK_TMOUT=30", "TMUX=", "STY="}});
    std::istringstream words(server.out);
    std::string word;
    std::string port;
    std::string key;
    words >> word >> word >> port >> key;
    BOOST_TEST_REQUIRE(word == "CONNECT", server.out << server.err);

    PtyPlayer player({.arguments = {"127.0.0.1", port},
                      .environment = {{"MOSH_KEY", key}, {"MOSH_PREDICTION_DISPLAY", "never"}},
                      .program = "mosh-client"});
    check_copying(player, 120);
    player.enter("random 140x140 50 1; select all; copy");
    BOOST_TEST(player.sees("too large for the terminal's clipboard"));
    player.enter("select none; speed 60; START 20");
    BOOST_TEST(player.sees("Gen 20"));
    BOOST_TEST(!player.shows("cap "));
    player.type("\021y");
    BOOST_TEST(player.wait_for_exit() == 0);
}

} // namespace life
