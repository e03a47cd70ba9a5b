#include "test/support/player.hpp"

#include <boost/test/unit_test.hpp>

namespace life {
namespace {

PtyPlayer playing(const std::string& commands, const Environment& environment = {})
{
    return PtyPlayer({.arguments = {"-c", commands}, .environment = environment});
}

bool brings(PtyPlayer& player, std::string_view keys, std::string_view text)
{
    player.type(keys);
    return player.sees(text);
}

} // namespace

BOOST_AUTO_TEST_SUITE(seeing_the_rules)

BOOST_AUTO_TEST_CASE(zooming_goes_past_one_to_one_by_key_wheel_and_command)
{
    PtyPlayer player = playing("4,1,0");
    BOOST_TEST(brings(player, "]", "zoom 2:1"));
    BOOST_TEST(player.sees("┃███┃   │   │"));
    BOOST_TEST(brings(player, keys::mouse(64, {44, 10}), "zoom 4:1"));
    BOOST_TEST(brings(player, "]]]", "zoom 8:1"));
    BOOST_TEST(player.sees("┃███████████████┃"));
    BOOST_TEST(brings(player, "fit\r", "zoom 1:1"));
    BOOST_TEST(brings(player, "zoom 4:1\r", "zoom 4:1"));
    BOOST_TEST(brings(player, "zoom 2\r", "zoom 1:4"));
}

BOOST_AUTO_TEST_CASE(a_small_board_fills_the_screen_and_its_big_cells_take_clicks)
{
    PtyPlayer player = playing("set board 3x3");
    BOOST_REQUIRE(player.sees("zoom 4:1"));
    BOOST_REQUIRE(player.sees("┌───────────────────────┐"));
    const Spot corner = *player.find("┌───────────────────────┐");
    player.click({corner.x + 23, corner.y + 1});
    BOOST_TEST(player.sees("Cursor 1,1,0"));
    BOOST_TEST(player.sees("┃███████┃"));
    BOOST_TEST(brings(player, keys::down, "Cursor 4,1,0"));
    BOOST_TEST(brings(player, "save a.rle; zoom 3\r", "zoom 1:8"));
    BOOST_TEST(brings(player, "load a.rle\r", "zoom 4:1"));
}

BOOST_AUTO_TEST_CASE(a_selection_and_a_floating_piece_cover_whole_big_cells)
{
    PtyPlayer player =
        playing("4,0,0 4,1,0; zoom 2:1; select 0,0 1,0; move south 2", {{"NO_COLOR", "1"}});
    BOOST_TEST(player.sees("│███░███│"));
    BOOST_TEST(brings(player, "cut; paste\r", "▒▒▒"));
    BOOST_TEST(brings(player, std::string(keys::right) + "\r", "Pop 2"));
    BOOST_TEST(player.sees("│███┃███┃"));
    BOOST_TEST(player.shows("Cursor 4,2,2"));
}

BOOST_AUTO_TEST_CASE(counts_give_each_cell_s_neighbours_and_fate_without_colour)
{
    PtyPlayer player = playing("place 3o! 2,2", {{"NO_COLOR", "1"}});
    BOOST_TEST(brings(player, keys::f5, "about to be born"));
    BOOST_TEST(player.sees("1 2 3b2 1"));
    BOOST_TEST(player.sees("1 1d2█1d1"));
    BOOST_TEST(brings(player, " ", "3b2█3b"));
    BOOST_TEST(brings(player, "goto 3,2; zoom 4:1\r", "dies"));
    BOOST_TEST(brings(player, "zoom 1\r", "Counts show at zoom 1:1"));
    player.type(keys::f5);
    BOOST_TEST(player.loses("Counts show"));
}

BOOST_AUTO_TEST_CASE(why_follows_the_cursor_and_the_ticks_until_it_is_closed)
{
    PtyPlayer player = playing("1,0,0 4,0,1 4,0,0");
    BOOST_TEST(brings(player, keys::f3, "> Survival"));
    for (const char* rule : {"Underpopulation", "Overpopulation", "Reproduction"}) {
        BOOST_TEST(player.sees(rule));
    }
    BOOST_TEST(brings(player, keys::right, "> Reproduction"));
    BOOST_TEST(brings(player, " ", "> Underpopulation"));
    BOOST_TEST(brings(player, "move south 40\r", "4,1,40 is dead"));
    BOOST_TEST(player.sees("[]"));
    player.type(keys::f3);
    BOOST_TEST(player.loses(" Why "));
    BOOST_TEST(brings(player, "why 1,0,0\r", "1,0,0 is dead"));
    player.type(keys::escape);
    BOOST_TEST(player.loses(" Why "));
}

BOOST_AUTO_TEST_CASE(a_board_that_scrolled_under_why_is_whole_again_when_that_closes)
{
    PtyPlayer player = playing("set board 5x5");
    BOOST_REQUIRE(player.sees("zoom 4:1"));
    BOOST_TEST(brings(player, "why; move south 2\r", "4,0,2 is dead"));
    BOOST_TEST(player.loses("┌"));
    BOOST_TEST(brings(player, keys::f3, "┌"));
    BOOST_TEST(player.sees("└"));
}

BOOST_AUTO_TEST_CASE(a_cell_s_name_can_be_read_off_the_axes)
{
    PtyPlayer player = playing("2,10,5");
    BOOST_REQUIRE(player.sees("[]"));
    const Spot cell = *player.find("[]");
    const auto number_at = [&](Spot spot, char32_t digit) {
        return player.until([&] { return player.cell(spot).character == digit; });
    };
    BOOST_TEST(number_at({cell.x, 10}, U'1'));
    BOOST_TEST(number_at({cell.x + 1, 10}, U'0'));
    BOOST_TEST(number_at({39, cell.y}, U'5'));
    BOOST_TEST(brings(player, "set coords signed\r", "-10"));
    BOOST_TEST(brings(player, "goto 700,900\r", "905"));
    BOOST_TEST(player.sees("710"));

    PtyPlayer plain({.arguments = {"--plain", "-c", "2,0,0; show"}});
    BOOST_TEST(plain.sees("  1 0 0"));
    BOOST_TEST(plain.sees("0 · ██·"));
}

BOOST_AUTO_TEST_CASE(the_status_line_names_an_unusual_rule_and_the_engine_only_if_asked)
{
    PtyPlayer player = playing("load block;  rule B3/S012345678; step 1e15");
    BOOST_TEST(player.sees("Pop 4  Life without Death  Cursor "));
    BOOST_TEST(brings(player, "load block; step\r", "Gen 1  Pop 4  B3/S23  Cursor "));
    BOOST_TEST(player.row(-3).ends_with("10/s"));
    player.enter("set show-engine on");
    BOOST_TEST(player.until([&] { return !player.row(-3).ends_with("10/s"); }));

    PtyPlayer asked({.arguments = {"block", "--engine", "hash", "-c", "step"}});
    BOOST_TEST(asked.sees("10/s  hash"));
}

BOOST_AUTO_TEST_CASE(a_slow_game_waits_between_ticks_but_not_for_a_faster_speed)
{
    PtyPlayer player = playing("load glider; speed 1");
    BOOST_REQUIRE(player.sees(" 1/s"));
    BOOST_TEST(brings(player, "--", " 0.25/s"));
    BOOST_TEST(brings(player, "speed 1/60; START\r", "Gen 1 "));
    player.watch(std::chrono::milliseconds(1200));
    BOOST_TEST(player.shows("Gen 1 "));
    BOOST_TEST(brings(player, "speed slow\r", "Gen 3 "));
    BOOST_TEST(brings(player, "speed fast\r", " 60/s"));
}

BOOST_AUTO_TEST_CASE(an_empty_view_points_to_the_cells)
{
    PtyPlayer player = playing("load glider; follow off; step 400");
    BOOST_TEST(player.sees("The cells are to the south-east. ^T follows them."));
    BOOST_TEST(brings(player, "goto 100,9000000\r", "The cells are to the north."));
    player.type("\024");
    BOOST_TEST(player.loses("The cells are"));
    BOOST_TEST(player.sees("██"));
}

BOOST_AUTO_TEST_CASE(a_pattern_that_outgrows_the_screen_stays_in_view_until_the_view_is_moved)
{
    PtyPlayer player = playing("place r-pentomino 0,0; speed 1000; START 300");
    BOOST_REQUIRE(player.sees("Generation 300 has"));
    BOOST_TEST(player.sees("zoom 1:4 "));
    player.type(keys::escape);
    BOOST_REQUIRE(player.loses("Generation 300 has"));
    BOOST_TEST(brings(player, "reset\r", "zoom 1:1 "));
    BOOST_TEST(brings(player, "scroll east 2; step 300\r", "Gen 300 "));
    BOOST_TEST(player.shows("zoom 1:1 "));
}

BOOST_AUTO_TEST_CASE(errors_notes_and_questions_differ_in_every_theme)
{
    for (const Theme& theme : themes()) {
        PtyPlayer player = playing("1,0,0; set theme " + std::string(theme.name));
        BOOST_REQUIRE(player.sees("theme is now"));
        const Style note = player.cell(*player.find("theme is now")).style;
        BOOST_REQUIRE(brings(player, "set min 7\r", "Error: min cannot"));
        const Style error = player.cell(*player.find("Error:")).style;
        BOOST_REQUIRE(brings(player, keys::quit, "Quit with"));
        const Style question = player.cell(*player.find("Quit with")).style;
        BOOST_TEST(!player.shows("Error:"));
        BOOST_TEST((error != note && question != note));
        BOOST_TEST((theme.monochrome || question != error));
    }
}

BOOST_AUTO_TEST_CASE(neither_the_cursor_nor_a_cell_that_has_died_has_a_live_cell_s_shape)
{
    PtyPlayer player = playing("4,3,3; goto 0,0");
    BOOST_REQUIRE(player.sees("██"));
    BOOST_TEST(brings(player, " ", "··"));
    BOOST_TEST(!player.shows("██"));
    BOOST_TEST(brings(player, "zoom 1\r", "zoom 1:2"));
    BOOST_TEST(player.until([&] { return player.cell({40, 10}).character == U'+'; }));
    BOOST_TEST((!player.shows("▀") && !player.shows("▄")));
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace life
