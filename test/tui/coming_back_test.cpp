// The first screen, and what it leads a returning player to.

#include "test/support/player.hpp"

#include <boost/test/unit_test.hpp>

namespace life {
namespace {

using namespace std::chrono_literals;

bool answers(PtyPlayer& player, std::string_view typed, std::string_view text)
{
    player.type(typed);
    return player.sees(text);
}

bool shows_live_cells(const PtyPlayer& player)
{
    return player.shows("█") || player.shows("▀") || player.shows("▄");
}

/// One game after another in the same home.
struct Regular {
    Scratch state;

    Seat seat(std::vector<std::string> arguments = {}) const
    {
        return {.arguments = std::move(arguments),
                .environment = {{"XDG_STATE_HOME", state.folder()}}};
    }

    void play(std::string_view typed, std::string_view last_seen) const
    {
        PtyPlayer player(seat());
        BOOST_REQUIRE(player.until(
            [&] { return player.shows("four simple rules") || player.shows("Welcome back"); }));
        BOOST_REQUIRE(answers(player, typed, last_seen));
        player.type(std::string(keys::quit) + "y");
        BOOST_REQUIRE(player.wait_for_exit() == 0);
    }
};

} // namespace

BOOST_FIXTURE_TEST_SUITE(coming_back, Regular)

BOOST_AUTO_TEST_CASE(the_first_screen_is_alive_and_the_first_key_leaves_an_empty_board)
{
    PtyPlayer player;
    for (const std::string_view text :
         {"four simple rules", "learn", "mouse", "1,0,0", "START", "Pop 0"}) {
        BOOST_TEST(player.sees(text));
    }
    BOOST_TEST(shows_live_cells(player));
    const std::string first = player.screen();
    BOOST_TEST(player.until([&] { return player.screen() != first; }));
    BOOST_TEST(answers(player, "1", "> 1"));
    BOOST_TEST(player.until([&] { return !shows_live_cells(player); }));
    BOOST_TEST(answers(player, ",0,0\r", "Pop 1 "));
    BOOST_TEST(player.loses("START"));
}

BOOST_AUTO_TEST_CASE(the_first_screen_comes_to_rest_and_then_sends_nothing)
{
    PtyPlayer player;
    BOOST_REQUIRE(player.sees("START"));
    player.watch(20s);
    BOOST_TEST(player.until([&] {
        const std::size_t sent = player.bytes().size();
        player.watch(1s);
        return player.bytes().size() == sent;
    }));
    BOOST_TEST(player.shows("four simple rules"));
}

BOOST_AUTO_TEST_CASE(enter_goes_on_with_whatever_was_played_last)
{
    play("draw 0,0 6,0; learn rules; toggle 4,0,0 4,1,1\r", "Step 2 of");
    {
        PtyPlayer player(seat());
        for (const char* text :
             {"Welcome back", "step 2 of 12", "Puzzle 1:", "Today: ", "Your last board: 7 cells"}) {
            BOOST_TEST(player.sees(text));
        }
        BOOST_TEST(answers(player, "\r", "How many live neighbours"));
        BOOST_TEST(player.sees("Pop 3 "));
    }
    play("puzzle corner; 4,0,0; check\r", "Solved");
    play("\r", "Puzzle 2: Blink");
    play("daily\r", "This try:");
    play("\r", "This try:");
    play(std::string(keys::down) + "\r", "Pop 7 ");
    play("\r", "Pop 7 ");
}

BOOST_AUTO_TEST_CASE(the_line_console_offers_the_same)
{
    play("learn rules; toggle 4,0,0 4,1,1\r", "Step 2 of");
    PtyPlayer player(seat({"--plain"}));
    BOOST_TEST(player.sees("step 2 of 12  (Enter)"));
    BOOST_TEST(answers(player, "\r", "How many live neighbours"));
}

BOOST_AUTO_TEST_CASE(a_challenge_scores_each_flip_and_brings_the_best_try_back)
{
    {
        PtyPlayer player(seat({"-c", "daily 2027-01-04; hint; hint; hint; hint"}));
        std::vector<Spot> lit;
        BOOST_REQUIRE(player.until([&] {
            lit.clear();
            for (int place = 0; place < 40 * 20; ++place) {
                if (const Spot spot{place % 40, 1 + place / 40};
                    player.cell(spot).character == U'!') {
                    lit.push_back(spot);
                }
            }
            return lit.size() == 3;
        }));
        BOOST_TEST(player.sees("This try: 0 ticks"));
        for (std::size_t flip = 0; flip < lit.size(); ++flip) {
            player.click(lit[flip]);
            BOOST_REQUIRE(player.sees("Cells changed: " + std::to_string(flip + 1)));
        }
        BOOST_TEST(player.sees("★★★  Gold: 355 ticks"));
    }
    play("daily 2027-01-04\r", "This try: 355 ticks");
}

BOOST_AUTO_TEST_CASE(a_duel_shows_what_a_flip_would_do_and_tells_the_sides_apart_without_colour)
{
    PtyPlayer player({.arguments = {"-c", "duel friend 5"}, .environment = {{"NO_COLOR", "1"}}});
    BOOST_TEST(player.sees("Now  ██ First 27  ░░ Second 27"));
    BOOST_TEST(answers(player, keys::left, "After flip  ██ First 28  ░░ Second 24"));
    BOOST_TEST(player.sees("Adding a cell here is 4 cells better"));
    BOOST_TEST(answers(player, "\r", "Now  ██ First 28  ░░ Second 24"));
    BOOST_TEST(answers(player, keys::escape, "Leave the duel?"));
    BOOST_TEST(answers(player, "y", "Pop 0 "));
    BOOST_TEST(answers(player, "duel 5\r\r", "The computer "));
    BOOST_TEST(player.sees("Move 2 of 30"));
}

BOOST_AUTO_TEST_CASE(a_find_is_told_while_the_game_runs_and_only_once)
{
    play("place 5o$o3bo! 0,0; speed 60; START\r", "First pulsar! 1 of 50");
    PtyPlayer player(seat({"-c", "place 5o$o3bo! 0,0; step 60; collection"}));
    BOOST_TEST(player.sees("Collection: 1 of 50"));
    BOOST_TEST(player.sees("about 7 a soup"));
    BOOST_TEST(!player.shows("First pulsar"));
}

BOOST_AUTO_TEST_CASE(the_finds_of_a_large_board_are_told_when_it_pauses)
{
    PtyPlayer player(seat({"-c", "random 600x600 40 1; speed 60; start"}));
    BOOST_TEST(player.sees("running  Gen 5"));
    BOOST_TEST(answers(player, "\r", "of 50"));
}

BOOST_AUTO_TEST_CASE(the_demo_plays_over_the_board_and_enter_takes_its_pattern)
{
    PtyPlayer player({.arguments = {"glider", "-c", "demo"}});
    BOOST_TEST(player.sees("Gosper glider gun. "));
    BOOST_TEST(player.sees("running  Gen 9"));
    BOOST_TEST(answers(player, keys::escape, "Gen 0  Pop 5 "));
    BOOST_TEST(answers(player, "demo\r ", "A fresh soup. "));
    BOOST_TEST(answers(player, " ", "Pulsar. "));
    BOOST_TEST(player.sees("Copperhead. "));
    BOOST_TEST(answers(player, "\r", "Gen 0  Pop 30 "));

    PtyPlayer plain({.arguments = {"--plain", "-c", "demo"}});
    BOOST_TEST(plain.sees("Fires a glider"));
    BOOST_TEST(answers(plain, "\003", "> "));
    BOOST_TEST(answers(plain, "status\r", "Pop 0"));
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace life
