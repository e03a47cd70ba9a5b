#include "test/support/player.hpp"

#include <boost/test/unit_test.hpp>

namespace life {

BOOST_AUTO_TEST_SUITE(selecting_and_sharing)

BOOST_AUTO_TEST_CASE(the_status_line_measures_a_selection_as_it_stretches)
{
    PtyPlayer player({.arguments = {"-c", "place block 0,0"}});
    BOOST_REQUIRE(player.sees("Pop 4"));
    player.type(std::string(keys::f4) + "\033[1;5C");
    BOOST_TEST(player.sees("11x1"));
    BOOST_TEST((player.shows("2 cells") || player.shows("(2)")));
    BOOST_TEST(player.shows("Cursor 4,10,0"));
}

BOOST_AUTO_TEST_CASE(rle_shows_bare_lines_that_a_terminal_can_mark)
{
    PtyPlayer player({.arguments = {"-c", "load gosper"}});
    BOOST_REQUIRE(player.sees("Pop 36"));
    player.enter("rle");
    BOOST_REQUIRE(player.sees("x = 36, y = 9"));
    BOOST_TEST(player.row(player.find("x = 36")->y) == "x = 36, y = 9, rule = B3/S23");
    player.type(keys::escape);
    BOOST_TEST(player.loses("x = 36"));
}

BOOST_AUTO_TEST_CASE(the_library_opens_at_its_last_search_which_typing_replaces)
{
    PtyPlayer player;
    BOOST_REQUIRE(player.sees("Gen 0"));
    player.type("/snark");
    BOOST_REQUIRE(player.sees("Search: snark"));
    player.type("\r");
    BOOST_REQUIRE(player.loses("Search:"));
    player.type("\r/");
    BOOST_TEST(player.sees("Search: snark"));
    player.type("eater");
    BOOST_TEST(player.sees("Search: eater"));
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace life
