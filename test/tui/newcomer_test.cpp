// The screens that someone meets in their first minutes.

#include "test/support/player.hpp"

#include <boost/test/unit_test.hpp>

namespace life {
namespace {

bool leads_to(PtyPlayer& player, std::string_view keys, std::string_view text)
{
    player.type(keys);
    return player.sees(text);
}

} // namespace

BOOST_AUTO_TEST_SUITE(newcomer)

BOOST_AUTO_TEST_CASE(the_help_opens_on_the_rules_and_the_first_keys)
{
    PtyPlayer player;
    BOOST_TEST(leads_to(player, "h\r", "Reproduction"));
    BOOST_TEST(player.sees("run, pause"));
    BOOST_TEST(player.sees("quit"));
}

BOOST_AUTO_TEST_CASE(a_key_without_an_action_types_itself)
{
    PtyPlayer player;
    BOOST_TEST(leads_to(player, "(1,0,0)\r", "Pop 1"));
    BOOST_TEST(leads_to(player, "[1,1,0]\r", "Pop 2"));
    BOOST_TEST(player.shows("1:1"));
    BOOST_TEST(leads_to(player, "{1},{2},{0}\r", "Pop 3"));
    BOOST_TEST(leads_to(player, "glider\r", "Enter drop"));
}

BOOST_AUTO_TEST_CASE(up_recalls_only_lines_that_start_with_what_is_typed)
{
    for (const bool plain : {false, true}) {
        PtyPlayer player({.arguments = plain ? std::vector<std::string>{"--plain"}
                                             : std::vector<std::string>{}});
        BOOST_REQUIRE(player.sees("START"));
        player.type("toggle 1,3,3\rclear\r");
        BOOST_TEST(leads_to(player, "w" + std::string(keys::up) + "x", "> wx"));
        player.type("\025t" + std::string(keys::up) + std::string(keys::backspace) + "4");
        BOOST_TEST(player.sees("> toggle 1,3,4"));
    }
}

BOOST_AUTO_TEST_CASE(the_line_console_edits_completes_and_ends_at_control_d)
{
    PtyPlayer player({.arguments = {"--plain"}});
    BOOST_TEST(leads_to(player, "START\r", "The board is empty"));
    BOOST_TEST(leads_to(player, "load pentad\t", "> load pentadecathlon"));
    BOOST_TEST(leads_to(player, std::string(keys::home) + "1,9,9; \r", "Loaded Penta"));
    BOOST_TEST(leads_to(player, "save\r\r", "Saved pentadecathlon.game"));
    BOOST_TEST(leads_to(player, "load\r", "load pentadecathlon.game"));
    player.type("\004");
    BOOST_TEST(player.wait_for_exit() == 0);
    BOOST_TEST(player.terminal_is_restored());
}

BOOST_AUTO_TEST_CASE(start_runs_a_pattern_that_floats_over_an_empty_board)
{
    PtyPlayer player;
    BOOST_TEST(leads_to(player, "glider\r", "Enter drop"));
    BOOST_TEST(leads_to(player, "START 4\r", "Gen 4  Pop 5"));
}

BOOST_AUTO_TEST_CASE(the_line_console_waits_between_the_boards_of_start)
{
    PtyPlayer player({.arguments = {"--plain", "acorn"}});
    BOOST_REQUIRE(player.sees("START"));
    const auto began = std::chrono::steady_clock::now();
    BOOST_TEST(leads_to(player, "START 5\r", "Fullest boards"));
    // A lower bound, which a slow machine cannot break.
    BOOST_TEST((std::chrono::steady_clock::now() - began >= std::chrono::milliseconds(400)));
}

BOOST_AUTO_TEST_CASE(a_command_typed_over_a_question_keeps_its_first_letter)
{
    PtyPlayer player;
    BOOST_REQUIRE(leads_to(player, "1,0,0\r", "Pop 1"));
    BOOST_TEST(leads_to(player, keys::quit, "(y/n)"));
    BOOST_TEST(leads_to(player, "puzzles\r", "Puzzles: 0 of"));
}

BOOST_AUTO_TEST_CASE(the_menu_takes_numbers)
{
    PtyPlayer player({.arguments = {"glider"}});
    BOOST_REQUIRE(player.sees("Pop 5"));
    BOOST_TEST(leads_to(player, keys::f2, "18  Quit"));
    BOOST_TEST(player.shows(" 1  Learn"));
    BOOST_TEST(leads_to(player, "13\r", "Pop 0"));
    BOOST_TEST(leads_to(player, "menu\r6\r", "Start here"));
}

BOOST_AUTO_TEST_CASE(the_library_has_shelves_and_says_when_nothing_matches)
{
    PtyPlayer player;
    BOOST_TEST(leads_to(player, "/", "Start here"));
    BOOST_TEST(leads_to(player, std::string(keys::right) + std::string(keys::right), " Guns"));
    BOOST_TEST(leads_to(player, "zzzz", "No pattern matches 'zzzz'"));
}

BOOST_AUTO_TEST_CASE(save_offers_a_game_s_name_and_load_previews_it)
{
    PtyPlayer player({.arguments = {"acorn", "-c", "step 9"}, .files = {{"more/row.rle", "7o!"}}});
    BOOST_REQUIRE(player.sees("Gen 9"));
    BOOST_TEST(leads_to(player, "\023", "Save as: acorn.game"));
    BOOST_TEST(leads_to(player, "\r", "Saved acorn.game"));
    BOOST_TEST(leads_to(player, "clear\r\017", "Generation 9, "));
    BOOST_TEST(leads_to(player, "\r", "Gen 9 "));
    BOOST_TEST(leads_to(player, "\017mor\r", "row.rle"));
    BOOST_TEST(leads_to(player, "\r", "Pop 7 "));
    BOOST_TEST(leads_to(player, "\017glider\r", "Pop 5 "));
}

BOOST_AUTO_TEST_CASE(what_was_saved_under_a_bare_name_is_in_the_load_picker)
{
    PtyPlayer player;
    BOOST_TEST(leads_to(player, "1,0,0\rsave typed\r", "Saved typed"));
    BOOST_TEST(leads_to(player, "\023my own\r", "Saved my own.game"));
    BOOST_TEST(leads_to(player, "clear\r\017", "In this folder"));
    BOOST_TEST(player.sees(" typed "));
    BOOST_TEST(player.sees(" my own.game "));
    BOOST_TEST(leads_to(player, keys::escape, "Enter run"));
    BOOST_TEST(leads_to(player, "load my own\r", "Loaded my own: 1 cell"));
}

BOOST_AUTO_TEST_CASE(resume_shows_pictures_of_the_other_games)
{
    PtyPlayer player;
    BOOST_TEST(leads_to(player, "draw 0,0 6,0\rclear\r1,0,0\rclear\rresume\r", "Other games"));
    BOOST_TEST(player.sees("▀▀▀▀▀▀▀"));
    BOOST_TEST(leads_to(player, std::string(keys::down) + "\r", "Pop 7 "));
}

BOOST_AUTO_TEST_CASE(the_options_form_goes_through_named_rules_and_says_how_they_behave)
{
    PtyPlayer player({.arguments = {"-c", "options"}});
    BOOST_TEST(player.sees("B3/S23: "));
    BOOST_TEST(leads_to(player, keys::right, "B36/S23: "));
    BOOST_TEST(player.shows("HighLife"));
    BOOST_TEST(leads_to(player, keys::left, "B3/S23: "));
}

BOOST_AUTO_TEST_CASE(the_options_form_sets_the_expert_s_apart_below_the_game_s)
{
    PtyPlayer player({.arguments = {"-c", "options"}, .height = 40});
    BOOST_REQUIRE(player.sees("Keep these"));
    const int heading = player.find("For experts").value().y;
    for (const char* name : {"rule ", "mutation ", "speed ", "theme ", "counts "}) {
        BOOST_TEST(player.find(name).value().y < heading, name);
    }
    for (const char* name : {"preview ", "paste ", "glyphs ", "bandwidth "}) {
        BOOST_TEST(player.find(name).value().y > heading, name);
    }
    const Spot paste = player.find("paste ").value();
    player.click(paste);
    player.click(paste);
    BOOST_TEST(player.sees("paste is now xor"));
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace life
