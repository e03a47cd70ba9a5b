#include "test/support/player.hpp"

#include <boost/test/unit_test.hpp>

namespace life {

BOOST_AUTO_TEST_SUITE(workbench)

BOOST_AUTO_TEST_CASE(the_manuals_tutorial)
{
    PtyPlayer player;
    player.enter("load gosper");
    player.enter("goto 4,12,12; place eater");
    BOOST_REQUIRE(player.sees("hase 0 rot0"));
    BOOST_TEST(!player.shows("░"));
    player.type("%");
    BOOST_TEST(player.sees("the piece breaks"));
    BOOST_TEST(player.sees("░"));
    player.type(keys::left);
    BOOST_TEST(player.sees("Preview: the gliders are eaten"));
    player.type(std::string(keys::right) + "&");
    BOOST_REQUIRE(player.sees(" Seek "));
    player.type("\r");
    BOOST_TEST(player.sees("Preview: the board in 546 ticks"));
    player.type("\t\t");
    BOOST_REQUIRE(player.sees("Gen 200 "));
    player.type(keys::f6);
    BOOST_TEST(player.sees("repeats every 30 ticks"));
}

BOOST_AUTO_TEST_CASE(a_floating_piece_has_its_own_phase_and_leaves_the_board_alone)
{
    PtyPlayer player({.arguments = {"-c", "load blinker; step 9"}});
    player.enter("place glider");
    player.type("   ,>|");
    BOOST_TEST(player.sees("hase 2 rot90 flipx"));
    BOOST_TEST(player.shows("Gen 9 "));
}

BOOST_AUTO_TEST_CASE(the_list_of_outcomes_shows_each_in_place_and_places_a_large_floating_piece)
{
    PtyPlayer player({.arguments = {"-c", "place glider 0,0; goto 28,30"}});
    player.enter("place snark; seek 2");
    BOOST_REQUIRE(player.sees("Enter place it"));
    BOOST_TEST(player.shows("the glider is sent"));
    const std::string first = player.row(-3);
    player.type(keys::down);
    BOOST_TEST(player.until([&] { return player.row(-3) != first; }));
    player.type(std::string(keys::up) + "\r");
    BOOST_TEST(player.sees("Placed 49 cells."));
    player.enter("step 300; find snark");
    BOOST_TEST(player.sees("Found 1."));
}

BOOST_AUTO_TEST_CASE(the_preview_follows_the_cursor_and_says_when_it_cannot_tell)
{
    PtyPlayer player({.arguments = {"-c", "place 2o$o! 0,0; goto 9,9; set preview on"}});
    BOOST_TEST(player.sees("with this cell, no lasting change"));
    player.enter("goto 0,0");
    BOOST_TEST(player.sees("without this cell, nothing is left at 1"));
    player.enter("random 700x700");
    BOOST_TEST(player.sees("cannot tell: there are more than 100,000 cells"));
    player.type("%");
    BOOST_TEST(player.loses("Preview:"));
}

BOOST_AUTO_TEST_CASE(a_running_game_keeps_to_its_step)
{
    PtyPlayer player({.arguments = {"-c", "load gosper; step 1; set step 1000; START"}});
    BOOST_REQUIRE(player.sees("001 "));
    player.type(keys::enter);
    BOOST_REQUIRE(player.sees("paused"));
    BOOST_TEST(player.shows("001 "));
}

BOOST_AUTO_TEST_CASE(a_long_seek_shows_progress_and_can_be_cancelled)
{
    PtyPlayer player({.arguments = {"-c", "load gosper"}});
    player.enter("seek gabriels-p138 4,30,30 32");
    BOOST_REQUIRE(player.sees("Esc cancel "));
    player.type(keys::escape);
    BOOST_TEST(player.sees("Cancelled."));
    BOOST_TEST(player.shows("Pop 36"));
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace life
