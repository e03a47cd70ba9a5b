#include "test/support/player.hpp"

#include <boost/test/unit_test.hpp>

namespace life {

BOOST_AUTO_TEST_SUITE(the_pen_row)

BOOST_AUTO_TEST_CASE(a_click_on_a_state_picks_it_and_the_board_shows_it_in_that_colour)
{
    PtyPlayer player({.arguments = {"-c", "rule WireWorld"}});
    BOOST_REQUIRE(player.sees("1 electron head]"));
    player.click(*player.find("2 electron tail"));
    BOOST_REQUIRE(player.sees("2 electron tail]"));
    player.type(".\033[C");
    BOOST_REQUIRE(player.sees("Cursor 4,1,0"));
    const Spot tail = *player.find("██ 2 electron");
    const Spot drawn = *player.find("██[]");
    BOOST_TEST(player.cell(drawn).style.foreground == player.cell(tail).style.foreground);
    BOOST_TEST(player.cell(drawn).style.foreground !=
               player.cell(*player.find("██ 1 electron")).style.foreground);
    player.enter("clear; rule Life");
    BOOST_TEST(player.loses("Pen"));
}

BOOST_AUTO_TEST_CASE(among_many_states_the_row_scrolls_to_the_pen)
{
    PtyPlayer player({.arguments = {"-c", "rule JvN29; pen 28"}});
    BOOST_TEST(player.sees("[██ 28"));
    player.type("\\");
    BOOST_TEST(player.sees("Pen [·  0"));
    player.enter("pen ordinary arrow north; 4,3,3");
    BOOST_TEST(player.sees("[↑↑ 10"));
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace life
