#include "test/support/player.hpp"

#include <boost/test/unit_test.hpp>

#include <csignal>
#include <filesystem>
#include <fstream>

namespace life {
namespace {

/// Where the cell 4,0,0 is on an 80 by 24 screen that has not scrolled.
constexpr Spot origin_spot{40, 10};

Spot spot_of_cell(int x, int y) { return {origin_spot.x + 2 * x, origin_spot.y + y}; }

bool shows_live(PtyPlayer& player, int x, int y)
{
    return player.until([&] { return player.cell(spot_of_cell(x, y)).character == U'█'; },
                        "a live cell");
}

struct Seated {
    PtyPlayer player;

    Seated() { BOOST_REQUIRE(player.sees("paused")); }

    bool after(std::string_view keys, std::string_view text)
    {
        player.type(keys);
        return player.sees(text);
    }

    bool closes(std::string_view text)
    {
        player.type(keys::escape);
        return player.loses(text);
    }
};

} // namespace

BOOST_FIXTURE_TEST_SUITE(play, Seated)

BOOST_AUTO_TEST_CASE(a_newcomer_types_what_the_first_screen_says_and_sees_a_blinker)
{
    BOOST_TEST(player.sees("1,0,0 4,0,0 4,0,1"));
    BOOST_TEST(after("1,0,0\r4,0,0\r4,0,1\r", "Pop 3"));
    BOOST_TEST(shows_live(player, 0, -1));
    BOOST_TEST(after("START\r", "running"));
    BOOST_TEST(shows_live(player, 1, 0));
    BOOST_TEST(player.sees("You made a blinker"));
    BOOST_TEST(player.sees("Gen 5 "));
    BOOST_TEST(after("end\r", "Game over."));
    BOOST_TEST(player.sees("blinker"));
}

BOOST_AUTO_TEST_CASE(arrows_move_the_cursor_and_scroll_at_the_edge)
{
    BOOST_TEST(after(std::string(keys::up) + std::string(keys::left) + ".", " 2,0,0 "));
    BOOST_TEST(player.sees("Pop 1"));
    for (int i = 0; i < 22; ++i) {
        player.type(keys::right);
    }
    BOOST_TEST(player.sees(" 1,21,0 "));
    BOOST_TEST(shows_live(player, -3, -1));
    BOOST_TEST(after(keys::home, " 4,0,0 "));
}

BOOST_AUTO_TEST_CASE(the_console_line_edits_recalls_completes_and_points_at_faults)
{
    BOOST_TEST(after("5,1,1\r", "expected a quadrant from 1 to 4"));
    BOOST_TEST(after("\020" + std::string(keys::home) + std::string(keys::del) + "3\r", " 3,1,1 "));
    BOOST_TEST(after("pla\taco\t", "> place acorn"));
}

BOOST_AUTO_TEST_CASE(cells_are_coloured_by_age)
{
    BOOST_TEST(after("place block -6,2; place 3o! 3,2\r", "Pop 7"));
    BOOST_TEST(after("step 19\r", "Gen 19"));
    BOOST_TEST(after(" ", "Gen 20"));
    const auto is_shade = [&](int x, int y, Shade shade) {
        return player.until([&] {
            return player.cell(spot_of_cell(x, y)).style.foreground ==
                   themes().front().colour(shade);
        });
    };
    BOOST_TEST(is_shade(-6, 2, Shade::old));
    BOOST_TEST(is_shade(3, 2, Shade::newborn));
}

BOOST_AUTO_TEST_CASE(the_menu_and_the_options_form_work_by_arrows_and_let_typing_through)
{
    BOOST_TEST(after(keys::f2, "Random board"));
    BOOST_TEST(after("1,0,0\r", "Pop 1"));
    BOOST_TEST(player.loses("Random board"));
    player.type(keys::f2);
    for (int i = 0; i < 15; ++i) {
        player.type(keys::down);
    }
    BOOST_TEST(after(keys::enter, "dies, lonely"));
    BOOST_TEST(after(std::string(keys::down) + std::string(keys::right), "Pop 1  B4/S23"));
    BOOST_TEST(closes("dies, lonely"));
    BOOST_TEST(after("?", "newborn"));
}

BOOST_AUTO_TEST_CASE(an_entry_of_the_report_takes_the_view_there)
{
    BOOST_TEST(after("place beehive 100,200; START 0\r", "The game so far"));
    BOOST_TEST(after(std::string(keys::down) + std::string(keys::down) + "\r", " 4,102,201 "));
}

BOOST_AUTO_TEST_CASE(an_eater_is_put_in_a_gun_s_stream_by_trial)
{
    BOOST_TEST(after("/gosper", "Fires a glider"));
    BOOST_TEST(after("\r", "Enter drop"));
    BOOST_TEST(after("\r", "Pop 36"));
    BOOST_TEST(after("goto 4,12,12; place eater\r", "Enter drop"));
    BOOST_TEST(after("\r\t", "Gen 100"));
    BOOST_TEST(after("\032\032", "Gen 0  Pop 36"));
    BOOST_TEST(after("place eater\r" + std::string(keys::left) + "\r", "Pop 43"));
    BOOST_TEST(after("step 300; identify\r", "An oscillator: it repeats every 30 ticks"));
    BOOST_TEST(after("\023eaten.rle\r", "Saved eaten.rle"));
}

BOOST_AUTO_TEST_CASE(a_selection_is_cut_turned_advanced_and_pasted)
{
    BOOST_TEST(after("place 3o! 0,0\r" + std::string(keys::f4) + std::string(keys::right) +
                         std::string(keys::right) + "\030",
                     "Pop 0"));
    BOOST_TEST(player.until([&] { return player.bytes().find("\033]52;") != std::string::npos; }));
    BOOST_TEST(after("\026> >\r", "Pop 3"));
    BOOST_TEST(shows_live(player, 2, -1));
    BOOST_TEST(shows_live(player, 2, 1));
}

BOOST_AUTO_TEST_CASE(one_undo_takes_back_a_whole_stroke)
{
    player.type(keys::mouse(0, spot_of_cell(0, 3)) + keys::mouse(32, spot_of_cell(3, 3)) +
                keys::mouse(32, spot_of_cell(6, 3)) + keys::mouse(0, spot_of_cell(6, 3), true));
    BOOST_TEST(player.sees("Pop 7"));
    BOOST_TEST(after("\032", "Pop 0"));
}

BOOST_AUTO_TEST_CASE(a_paste_never_acts_until_the_player_presses_enter)
{
    player.paste("clear\nquit\ny\n");
    BOOST_TEST(player.sees("holds no pattern"));
    player.paste("Look:\n[code]x = 3, y = 1, rule = B36/S23\n3o!\n[/code]\nquit\n");
    BOOST_TEST(player.sees("Switch?"));
    BOOST_TEST(after("y\r", "Pop 3  B36/S23"));
    player.paste("1,5,5\n1,5,6\n1,6,5\nSTART\n");
    BOOST_TEST(player.sees("> 1,5,5 1,5,6 1,6,5; START"));
    BOOST_TEST(player.shows("Pop 3"));
    BOOST_TEST(after("\r", "Pop 7"));
}

BOOST_AUTO_TEST_CASE(a_long_step_can_be_steered_and_cancelled)
{
    BOOST_TEST(after("rule B34/S34:T500,500; random 50 1; step 1e15\r", "cancel"));
    BOOST_TEST(after("+", " 16/s"));
    BOOST_TEST(after("goto 4,70,80\r", " 4,70,80 "));
    BOOST_TEST(after("stat", "> stat"));
    BOOST_TEST(player.shows("cancel"));
    BOOST_TEST(after(keys::escape, "Cancelled at generation"));
    BOOST_TEST(player.shows(" 4,70,80 "));
    BOOST_TEST(player.shows(" 16/s"));
}

BOOST_AUTO_TEST_CASE(steering_during_a_slow_load_does_not_overwrite_what_it_brings)
{
    BOOST_TEST(after("speed 77; set coords signed; save a.game; speed 10; set coords quadrant\r",
                     "coords is now quadrant"));
    // Reading the pipe holds the line up until the test writes to it.
    player.scratch().pipe("pipe");
    BOOST_TEST(after("source pipe; load a.game\r", "cancel"));
    BOOST_TEST(after("+", " 16/s"));
    std::ofstream(player.scratch().path("pipe")) << "# go on\n";
    BOOST_TEST(player.sees(" 77/s"));
    BOOST_TEST(player.shows(" 0,0 "));
}

BOOST_AUTO_TEST_CASE(overwriting_and_quitting_ask_first)
{
    player.scratch().write("old.rle", "o!");
    BOOST_TEST(after("1,0,0 2,0,0\rsave old.rle\r", "Overwrite it?"));
    BOOST_TEST(after("n" + std::string(keys::quit), "Quit with unsaved edits?"));
    player.type("y");
    BOOST_TEST(player.wait_for_exit() == 0);
    BOOST_TEST(player.scratch().read("old.rle") == "o!");
}

BOOST_AUTO_TEST_CASE(games_that_end_suddenly_are_autosaved_apart_and_pruned)
{
    const std::string state = player.scratch().path("state");
    for (int i = 0; i < 12; ++i) {
        player.scratch().write("state/life/autosave-0-" + std::to_string(i) + ".game", "");
    }
    PtyPlayer second({.environment = {{"XDG_STATE_HOME", state}}});
    PtyPlayer idle({.environment = {{"XDG_STATE_HOME", state}}});
    BOOST_TEST(after("load acorn; step 5\r", "Gen 5"));
    BOOST_TEST(second.sees("Your last board"));
    second.enter("load pulsar");
    BOOST_TEST(second.sees("Pop 48"));
    BOOST_TEST(idle.sees("paused"));
    for (PtyPlayer* ending : {&player, &second, &idle}) {
        ending->signal(SIGTERM);
        BOOST_TEST(ending->wait_for_exit() == 0);
    }

    BOOST_TEST(std::distance(std::filesystem::directory_iterator(state + "/life"), {}) == 10);
    PtyPlayer next({.arguments = {"--plain"}, .environment = {{"XDG_STATE_HOME", state}}});
    next.enter("resume");
    BOOST_TEST(next.sees("generation 0, 48 cells"));
    next.enter("resume 2");
    BOOST_TEST(next.sees("generation 5, "));
}

BOOST_AUTO_TEST_CASE(the_line_console_colours_its_boards_unless_asked_not_to)
{
    for (const std::string no_colour : {"", "1"}) {
        PtyPlayer plain({.arguments = {"--plain", "block", "-c", "show"},
                         .environment = {{"NO_COLOR", no_colour}}});
        BOOST_REQUIRE(plain.sees("████"));
        BOOST_TEST((plain.cell(*plain.find("████")).style.foreground == default_colour) ==
                   !no_colour.empty());
    }
}

BOOST_AUTO_TEST_CASE(an_unwritable_autosave_folder_gives_a_warning)
{
    player.scratch().write("state", "a file in the way");
    BOOST_TEST(after("load glider; step\r", "Gen 1"));
    BOOST_TEST(after(keys::quit, "cannot be autosaved"));
    BOOST_TEST(player.wait_for_exit() == 0);
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace life
