#include "life/tui/input/bursts.hpp"
#include "life/tui/terminal/background.hpp"
#include "life/tui/terminal/input/input_decoder.hpp"
#include "test/support/player.hpp"

#include <boost/test/unit_test.hpp>

namespace life {
namespace {

constexpr std::string_view white_answer = "\033]11;rgb:ffff/ffff/ffff\033\\";
constexpr std::string_view black_answer = "\033]11;rgb:00/00/00\a";

bool was_asked(PtyPlayer& player)
{
    return player.until(
        [&] { return player.bytes().find(background_request) != std::string::npos; });
}

/// Whether a young block comes to show in a theme's colour, with or without its background.
bool block_shows_in(PtyPlayer& player, std::string_view theme_name, bool painted)
{
    const Theme& theme = *find_theme(theme_name);
    return player.until(
        [&] {
            const auto block = player.find("████");
            return block && player.cell(*block).style.foreground == theme.colour(Shade::young) &&
                   player.cell({block->x - 1, block->y}).style.background ==
                       (painted ? theme.colour(Shade::dead) : default_colour);
        },
        theme_name);
}

/// After the game a shell reads a line and gives its length, since an answer in it would not show.
Seat seat_before_shell(const std::string& options)
{
    return {.arguments = {"-c", "$LIFE_PROGRAM " + options +
                                    "; echo done; read line; echo \"got [${#line}]\""},
            .program = "/bin/sh",
            .mute = true};
}

bool shell_gets_only_typing(PtyPlayer& player)
{
    const bool ended = player.sees("done");
    player.enter("x");
    return ended && player.sees("got [1]");
}

} // namespace

BOOST_AUTO_TEST_SUITE(backgrounds)

BOOST_AUTO_TEST_CASE(the_first_frame_does_not_wait_and_a_late_answer_changes_the_theme)
{
    PtyPlayer player({.arguments = {"block"}});
    BOOST_TEST(block_shows_in(player, "aurora", false));
    BOOST_TEST(was_asked(player));
    player.type("sta" + std::string(white_answer) + "tu");
    BOOST_TEST(block_shows_in(player, "paper", false));
    BOOST_TEST(player.until([&] { return player.row(-1) == "> statu"; }));
    player.enter("s; set theme aurora");
    BOOST_TEST(block_shows_in(player, "aurora", true));
}

BOOST_AUTO_TEST_CASE(the_answer_overrules_the_environment)
{
    PtyPlayer player({.arguments = {"block"}, .environment = {{"COLORFGBG", "0;15"}}});
    BOOST_TEST(block_shows_in(player, "paper", false));
    player.type(black_answer);
    BOOST_TEST(block_shows_in(player, "aurora", false));
    player.enter("set theme paper");
    BOOST_TEST(block_shows_in(player, "paper", true));
}

BOOST_AUTO_TEST_CASE(the_line_console_follows_it_too)
{
    PtyPlayer player({.arguments = {"--plain", "block"}});
    BOOST_TEST(was_asked(player));
    player.enter("sh" + std::string(white_answer) + "ow");
    BOOST_TEST(block_shows_in(player, "paper", false));
    BOOST_TEST(!player.shows("rgb"));
}

BOOST_AUTO_TEST_CASE(an_answer_that_comes_after_quitting_does_not_reach_the_shell)
{
    for (const std::string mode : {"", "--plain"}) {
        PtyPlayer player(seat_before_shell(mode));
        BOOST_REQUIRE(was_asked(player));
        player.enter("quit");
        player.watch(std::chrono::milliseconds(50));
        player.type(std::string(white_answer) + "\033[0n");
        BOOST_TEST(shell_gets_only_typing(player));
    }
}

BOOST_AUTO_TEST_CASE(a_far_terminal_s_first_answers_do_not_reach_the_shell_either)
{
    for (const std::string mode : {"-c quit", "--plain"}) {
        PtyPlayer player(seat_before_shell(mode));
        BOOST_REQUIRE(was_asked(player));
        player.type(mode == "--plain" ? "quit\r" : "");
        player.watch(std::chrono::milliseconds(1200));
        player.type(VirtualScreen(80, 24, TerminalModel::xterm()).feed(player.bytes()));
        BOOST_TEST(shell_gets_only_typing(player));
        // The answers tell of sixel, which at any other time leads to one more question.
        BOOST_TEST(player.bytes().find("\033[?1;1;0S") == std::string::npos);
    }
}

BOOST_AUTO_TEST_CASE(an_answer_is_read_wherever_it_stalls)
{
    using namespace std::chrono_literals;
    for (std::size_t cut = 2; cut < white_answer.size(); ++cut) {
        InputDecoder decoder(pattern_and_path_tests());
        const Instant later =
            Instant{} +
            (cut > background_answer.size() && cut + 1 < white_answer.size() ? 5s : 500ms);
        decoder.feed(white_answer.substr(0, cut), {});
        decoder.expire(later);
        decoder.feed(white_answer.substr(cut), later);
        decoder.expire(later + 1min);
        BOOST_TEST(decoder.take_events().empty());
        BOOST_TEST(background_from_answer(decoder.take_reports().at(0)).value_or(Rgb{}).blue ==
                   255);
    }
    for (const char* bad :
         {"]11;?", "]11;rgb:ff/ff", "]11;rgb:fffff/0/0", "]11;rgb:g/0/0", "]10;rgb:0/0/0"}) {
        BOOST_TEST(!background_from_answer(bad), bad);
    }
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace life
