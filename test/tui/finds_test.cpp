#include "test/support/player.hpp"
#include "test/support/process.hpp"

#include <boost/test/unit_test.hpp>

namespace life {

BOOST_AUTO_TEST_SUITE(soups_on_screen)

BOOST_AUTO_TEST_CASE(a_soup_is_dealt_by_its_name_or_by_the_command)
{
    PtyPlayer player({.arguments = {"soup:D8_1/l_test0"}});
    BOOST_REQUIRE(player.sees("Pop 485"));
    player.enter("soup d2_+1 l_test0");
    BOOST_TEST(player.sees("Pop 242"));
    player.enter("soup l_test0");
    BOOST_TEST(player.sees("Pop 125"));
    player.enter("soup C4_4");
    BOOST_TEST(player.sees("Dealt soup:C4_4/life"));
    player.enter("soup C5 a");
    BOOST_TEST(player.sees("unknown symmetry 'C5'"));
}

BOOST_AUTO_TEST_CASE(enter_plays_the_soup_of_a_find_under_its_rule)
{
    const Finished search = run_life({"search", "--soups", "20", "--symmetry", "C2_4", "--seed",
                                      "my seed;", "--rule", "B38/S238", "--json"});
    PtyPlayer player({.files = {{"result.json", search.out}}});
    BOOST_REQUIRE(player.sees("Gen 0"));
    player.enter("finds result.json");
    BOOST_REQUIRE(player.sees("Finds: 20 soups of B38/S238 in C2_4"));
    BOOST_TEST(player.shows("Longest-lived"));
    player.type("xs6_696");
    BOOST_TEST(player.sees("From soup:C2_4/my%20seed%3B"));
    BOOST_TEST(player.loses("Longest-lived"));
    BOOST_TEST(player.shows("beehive"));
    player.type(keys::enter);
    BOOST_TEST(player.loses("Finds:"));
    BOOST_TEST(player.loses("Gen 0"));
    BOOST_TEST(player.sees("running"));
    player.enter("stop; rule");
    BOOST_TEST(player.sees("B38/S238"));
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace life
