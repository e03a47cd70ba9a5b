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

BOOST_AUTO_TEST_CASE(the_manuals_weld)
{
    PtyPlayer player;
    player.enter("clear; place eater 0,0; place eater 4,1 flipx");
    player.enter("select 3,2 4,4; erase");
    player.enter("select 3,2 4,8; complete smallest");
    BOOST_REQUIRE(player.sees("Added 7 cells to complete the still life"));
    player.enter("place glider -7,-8; place glider 12,-7 flipx; step 100");
    BOOST_TEST(player.sees("Gen 100  Pop 17 "));
}

BOOST_AUTO_TEST_CASE(a_line_that_is_typed_ahead_waits_for_the_parent)
{
    PtyPlayer player({.arguments = {"glider"}});
    BOOST_REQUIRE(player.sees("Pop 5"));
    player.type("parent 2\rstep 2\r");
    BOOST_TEST(player.sees("Gen 2  Pop 5 "));
}

BOOST_AUTO_TEST_CASE(the_screen_shows_the_best_parent_so_far_and_esc_keeps_it)
{
    PtyPlayer player;
    player.enter("random 20x20 40 a; step 2");
    player.enter("parent smallest");
    BOOST_REQUIRE(player.sees("best so far: "));
    BOOST_TEST(player.shows("Esc keep"));
    player.enter("goto 4,3,3");
    BOOST_TEST(player.sees("4,3,3"));
    player.type(keys::escape);
    BOOST_REQUIRE(player.sees("unproved"));
    BOOST_TEST(player.loses("best so far: "));
    player.enter("undo");
    BOOST_TEST(player.sees("Undid parent"));
}

BOOST_AUTO_TEST_CASE(the_manuals_loop_of_a_chosen_period)
{
    PtyPlayer player;
    player.enter("clear; place glider 0,0; seek snark 15,15 survives");
    BOOST_REQUIRE(player.sees("Way 1 of"));
    player.type("\r");
    player.enter("seek snark 0,40 survives");
    BOOST_REQUIRE(player.sees("north-west"));
    player.type("\r");
    BOOST_REQUIRE(player.sees("Pop 103"));
    player.enter("select -40,5 40,70; copy; paste");
    BOOST_REQUIRE(player.sees("Enter drop"));
    player.enter("seek -50,-20 period 600");
    BOOST_REQUIRE(player.sees("an oscillator of period"));
    player.type("\r");
    BOOST_REQUIRE(player.sees("Pop 201"));
    player.type(keys::f6);
    BOOST_TEST(player.sees("repeats every 600 ticks"));
    BOOST_TEST(player.shows("characters; --json gives all"));
}

BOOST_AUTO_TEST_CASE(left_and_right_step_through_the_ways_to_an_outcome)
{
    PtyPlayer player({.arguments = {"-c", "place glider 0,0"}});
    player.enter("seek glider 10,0 makes honey farm");
    BOOST_REQUIRE(player.sees("Way 1 of 33: lane 9, phase 0"));
    player.type(keys::left);
    BOOST_TEST(player.sees("Way 33 of 33"));
    player.type(std::string(keys::right) + std::string(keys::right));
    BOOST_REQUIRE(player.sees("Way 2 of 33"));
    BOOST_REQUIRE(player.shows("place glider 1,5,0 rot90"));
    player.type("\r");
    player.enter("find glider");
    BOOST_TEST(player.sees(". place glider 1,5,0 rot90"));
}

BOOST_AUTO_TEST_CASE(a_selected_spaceship_shows_its_lane_until_it_is_let_go)
{
    PtyPlayer player({.arguments = {"-c", "place glider 0,0; place glider 12,2; goto 1,1"}});
    player.type("*");
    BOOST_TEST(player.sees("The glider flies south-east: lane -1, phase 0."));
    player.enter("select all");
    BOOST_TEST(player.sees("Relative lane +10"));
    player.enter("select none");
    BOOST_TEST(player.loses("lane"));
}

BOOST_AUTO_TEST_CASE(very_large_counts_leave_room_for_the_rest_of_the_status_line)
{
    PtyPlayer player({.arguments = {"-c", "load block; step 2^100"}});
    BOOST_TEST(player.sees("Gen 2^100  Pop 4  B3/S23  Cursor"));
    player.enter("step 1e40");
    BOOST_TEST(player.sees("Gen 1.00e40  Pop 4"));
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
