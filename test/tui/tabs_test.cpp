#include "life/system/files.hpp"
#include "life/system/folders.hpp"
#include "test/support/player.hpp"

#include <boost/test/unit_test.hpp>
#include <fmt/format.h>

namespace life {
namespace {

long generation_shown(const PtyPlayer& player)
{
    const std::string status = player.row(-3);
    return std::stol(status.substr(status.find("Gen ") + 4));
}

} // namespace

BOOST_AUTO_TEST_SUITE(tab_bar)

BOOST_AUTO_TEST_CASE(it_shows_only_with_two_and_takes_clicks)
{
    PtyPlayer player({.arguments = {"glider"}});
    BOOST_REQUIRE(player.sees("Pop 5"));
    BOOST_TEST(!player.shows("Tab "));
    player.enter("tab new block");
    BOOST_REQUIRE(player.sees("Tab  1 Glider [2 Block]"));
    BOOST_TEST(player.shows("` last tab"));
    player.click(player.find("Glider").value());
    BOOST_TEST(player.sees("[1 Glider] 2 Block"));
    BOOST_TEST(player.sees("Pop 5"));
    player.enter("tab close");
    BOOST_TEST(player.sees("Pop 4"));
    BOOST_TEST(player.loses("[1 Block]"));
    BOOST_TEST(!player.shows(" Tab "));
}

BOOST_AUTO_TEST_CASE(taking_ten_parts_across_never_loses_the_place_in_either)
{
    std::string stamps;
    for (int part = 0; part < 10; ++part) {
        stamps += fmt::format("place block {},0;", 10 * part);
    }
    PtyPlayer player(
        {.arguments = {"-c", stamps + "set coords signed; goto 0,0; tab new; goto 500,500"}});
    BOOST_REQUIRE(player.sees("Cursor 500,500"));
    for (int part = 0; part < 10; ++part) {
        player.type("`");
        BOOST_REQUIRE(player.sees(fmt::format("Cursor {},0 ", 10 * part)));
        // Select the object, copy it, drop the selection, and move ten cells east.
        player.type("*\x03select none\r\033[1;5C`");
        BOOST_REQUIRE(player.sees(fmt::format("Cursor 500,{} ", 500 + 10 * part)));
        // Paste, drop, and move ten cells south.
        player.type("\x16\r\033[1;5B");
        BOOST_REQUIRE(player.sees(fmt::format("Pop {} ", 4 * (part + 1))));
    }
}

BOOST_AUTO_TEST_CASE(a_hidden_game_waits_and_then_runs_on)
{
    PtyPlayer player({.arguments = {"gosper", "-c", "speed fast; START"}});
    BOOST_REQUIRE(player.sees("running"));
    player.enter("tab new");
    BOOST_REQUIRE(player.sees("paused"));
    player.type("`");
    BOOST_REQUIRE(player.sees("running"));
    const long returned = generation_shown(player);
    BOOST_TEST(player.until([&] { return generation_shown(player) > returned; }));
    player.enter("tab close");
    BOOST_TEST(player.sees("Pop 0"));
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_AUTO_TEST_SUITE(queries)

BOOST_AUTO_TEST_CASE(the_board_plays_on_and_keys_work_during_a_slow_one)
{
    PtyPlayer player({.arguments = {"gosper", "-c", "speed fast; START"}});
    BOOST_REQUIRE(player.sees("running"));
    player.enter("seek r-pentomino 20,20 32");
    BOOST_REQUIRE(player.sees("Esc cancel"));
    const long asked = generation_shown(player);
    BOOST_TEST(player.until([&] { return generation_shown(player) > asked + 5; }));
    player.type("\r");
    BOOST_TEST(player.sees("paused"));
    BOOST_TEST(player.shows("Esc cancel"));
    player.type(keys::escape);
    BOOST_TEST(player.sees("Cancelled."));
}

BOOST_AUTO_TEST_CASE(a_slow_one_lets_another_by_and_ends_with_its_board)
{
    PtyPlayer player({.arguments = {"gosper"}});
    BOOST_REQUIRE(player.sees("Pop 36"));
    player.enter("seek r-pentomino 20,20 32");
    BOOST_REQUIRE(player.sees("Esc cancel"));
    player.enter("why 99,99");
    BOOST_TEST(player.sees("is dead"));
    BOOST_TEST(player.shows("Esc cancel"));
    player.enter("load pulsar");
    BOOST_TEST(player.sees("Cancelled."));
}

BOOST_AUTO_TEST_CASE(an_outcome_of_seek_lands_on_the_board_that_was_tried)
{
    PtyPlayer player(
        {.arguments = {"-c", "place glider 0,0; speed fast; START; seek eater 8,8 2"}});
    BOOST_REQUIRE(player.sees("place it"));
    BOOST_TEST(player.until([&] { return generation_shown(player) > 40; }));
    player.type("\r");
    BOOST_TEST(player.sees("Gen 0  Pop 12 "));
}

BOOST_AUTO_TEST_CASE(a_typed_visit_waits_for_the_list_that_a_slow_one_is_making)
{
    PtyPlayer player({.arguments = {"-c", "set coords signed; place block 70,70"}});
    BOOST_REQUIRE(player.sees("Pop 4"));
    const std::string pipe = player.scratch().pipe("slow.rle");
    player.enter("find slow.rle");
    BOOST_REQUIRE(player.sees("Esc cancel"));
    player.enter("visit 1; toggle 0,0");
    player.watch(std::chrono::milliseconds(200));
    write_file(pipe, "2o$2o!");
    BOOST_TEST(player.sees("Pop 5"));
    BOOST_TEST(!player.shows("Error"));
}

BOOST_AUTO_TEST_CASE(quit_waits_for_a_slow_export)
{
    PtyPlayer player({.arguments = {"glider"}});
    BOOST_REQUIRE(player.sees("Pop 5"));
    const std::string pipe = player.scratch().pipe("slow.rle");
    player.enter("export slow.rle");
    BOOST_REQUIRE(player.sees("Esc cancel"));
    player.enter("quit");
    player.watch(std::chrono::milliseconds(200));
    const std::string written = read_file(pipe, 1 << 20, Budget().within(std::chrono::seconds(20)));
    BOOST_TEST(written.find("x = 3, y = 3") != std::string::npos);
    BOOST_TEST(player.wait_for_exit() == 0);
}

BOOST_AUTO_TEST_CASE(a_setting_is_changed_during_a_long_step)
{
    PtyPlayer player({.arguments = {"-c", "rule B34/S34:T200,200; random 50 1; step 1e15"}});
    BOOST_REQUIRE(player.sees("Esc cancel"));
    player.enter("set theme ember");
    BOOST_TEST(player.sees("theme is now ember."));
    BOOST_TEST(player.shows("Esc cancel"));
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_AUTO_TEST_CASE(a_picked_file_s_name_is_never_a_command)
{
    for (const std::string name :
         {"block\u201d;save x.rle;load \u201dblock.rle", "a\"; save x.rle; '\n\xe9.rle"}) {
        PtyPlayer player({.files = {{name, "5o$2o!"}}});
        player.enter("load");
        BOOST_REQUIRE(player.sees("save x.rle"));
        player.type("\t\r");
        BOOST_TEST(player.sees("Pop 7"));
        // The name that is offered for saving is that of the same file.
        player.type("1,9,9\r\x13\r");
        BOOST_TEST(player.sees("Saved "));
        BOOST_TEST(player.scratch().read(name).find("x = 10") != std::string::npos);
        BOOST_TEST(!stamp_of(player.scratch().path("x.rle")));
    }
}

} // namespace life
