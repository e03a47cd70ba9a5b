#include "test/support/player.hpp"

#include <boost/test/unit_test.hpp>

namespace life {

BOOST_AUTO_TEST_SUITE(own_keys)

BOOST_AUTO_TEST_CASE(a_bound_key_works_shows_in_the_help_and_outlasts_the_game)
{
    PtyPlayer player({.files = {{"config/life/config", "# Mine\ntheme ember\nbind ^G stop\n"}}});
    player.enter("bind ctrl+g \"step 7; name 'a b'\"");
    BOOST_REQUIRE(player.sees("^G now gives"));
    player.type("\a");
    BOOST_TEST(player.sees("Gen 7 "));
    player.enter("help");
    BOOST_TEST(player.sees("^G           step 7; name 'a b'"));
    const std::string config = player.scratch().read("config/life/config");
    BOOST_TEST(config == "# Mine\ntheme ember\nbind ^G \"step 7; name 'a b'\"\n");

    PtyPlayer later({.files = {{"config/life/config", config}}});
    later.type("\a");
    BOOST_TEST(later.sees("Noted: a b"));
}

BOOST_AUTO_TEST_CASE(a_key_can_be_taken_over_and_given_back)
{
    PtyPlayer player({.arguments = {"glider"}});
    BOOST_REQUIRE(player.sees("Space tick"));
    player.type("bind Space step 10\r ");
    BOOST_TEST(player.sees("Gen 10 "));
    BOOST_TEST(!player.shows("Space tick"));
    player.type("bind space none\r ");
    BOOST_TEST(player.sees("Gen 11 "));
    BOOST_TEST(player.scratch().read("config/life/config").find("bind") == std::string::npos);
}

BOOST_AUTO_TEST_CASE(signs_that_mean_something_in_a_line_or_the_config_can_be_bound)
{
    PtyPlayer player;
    player.enter(
        "bind = step 1; bind ':' step 2; bind '#' step 4; bind '\"' step 8; bind \"'\" step 16");
    player.enter("bind comma step 32; bind ';' step 64; options save");
    BOOST_REQUIRE(player.sees("now your defaults"));
    PtyPlayer later(
        {.files = {{"config/life/config", player.scratch().read("config/life/config")}}});
    later.type("=:#\"',;");
    BOOST_TEST(later.sees("Gen 127 "));
}

BOOST_AUTO_TEST_CASE(a_bad_key_or_command_is_refused_at_once)
{
    PtyPlayer player;
    for (const auto& [line, fault] : {std::pair{"bind s step", "letters and digits"},
                                      {"bind Esc quit", "always cancel"},
                                      {"bind F13 step", "expected a key"},
                                      {"bind F10 strat", "did you mean START?"},
                                      {"bind F10", "expected a command"}}) {
        player.enter(line);
        BOOST_TEST(player.sees(fault));
    }
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace life
