#include "test/support/player.hpp"

#include <boost/test/unit_test.hpp>

namespace life {
namespace {

/// Each pair is some keys, and what they must bring to the screen.
void play_through(PtyPlayer& player, const std::vector<std::pair<std::string, std::string>>& moves)
{
    for (const auto& [typed, expected] : moves) {
        player.type(typed);
        BOOST_TEST_REQUIRE(player.sees(expected));
    }
}

} // namespace

BOOST_AUTO_TEST_SUITE(lessons_on_screen)

BOOST_AUTO_TEST_CASE(a_newcomer_plays_the_first_lesson_and_a_puzzle_by_keyboard)
{
    const std::string up(keys::up);
    const std::string down(keys::down);
    const std::string left(keys::left);
    const std::string right(keys::right);
    PtyPlayer player;
    play_through(player, {
                             {"", "paused"},
                             {"learn\r", "Lessons: 0 of"},
                             {"\r", "Bring both shaded cells"},
                             {"\r", "2 cells to go"},
                             {"." + down + right + ".", "How many live neighbours"},
                             {"0\r", "Not quite."},
                             {"2\r", "Rule 1, underpopulation"},
                             {"two\r", "Tick once"},
                             {" ", "Both ends died"},
                             {"\r", "Rule 2, survival"},
                             {"4\r", "Tick once"},
                             {"\r", "The four in the square survived"},
                             {"\r", "Rule 3, overpopulation"},
                             {"3\r ", "The middle died"},
                             {"\r", "Rule 4, reproduction"},
                             {"2\r ", "Two were born"},
                             {"\r", "Now you be the computer"},
                             {up + "." + down + down + "." + up + left + "." + right + right + ".",
                              "called a blinker"},
                             {"\r", "Underpopulation:"},
                         });
    for (const char* text : {"Survival:", "Overpopulation:", "Reproduction:", "Esc leave"}) {
        BOOST_TEST(player.sees(text));
    }
    play_through(player, {
                             {"learn\r", "Lessons: 1 of"},
                             {"\r", "Lesson 2"},
                             {"puzzle\r\r", "Puzzle 1"},
                             {"\r", "As you drew it"},
                             {"\r", "Gen 0"},
                             {down + down + right + ".\r", "Solved with 1 cell"},
                             {"\r", "Puzzle 2"},
                             {".", "Cells changed: 1"},
                             {std::string(keys::escape), "Leave the puzzle?"},
                             {"y", "You left the puzzle"},
                             {std::string(keys::quit), ""},
                         });
    BOOST_TEST(player.wait_for_exit() == 0);
}

BOOST_AUTO_TEST_CASE(the_mouse_draws_beside_the_pane_and_not_under_it)
{
    PtyPlayer player({.arguments = {"-c", "puzzle blink"}});
    BOOST_REQUIRE(player.sees("Cells changed: 0"));
    player.click({70, 10});
    player.click({22, 10});
    BOOST_TEST(player.sees("Cells changed: 1 "));
    BOOST_TEST(player.sees("Pop 1 "));
}

BOOST_AUTO_TEST_CASE(a_step_that_judges_each_flip_and_a_run_that_ends_by_itself_ask_for_no_enter)
{
    PtyPlayer player({.arguments = {"-c", "learn rules"}});
    BOOST_REQUIRE(player.sees(". flip"));
    BOOST_TEST(player.row(-2).find("Enter") == std::string::npos);
    play_through(player,
                 {{"puzzle methuselah; 1,0,0 1,1,0 4,0,0 3,0,0 4,0,1; START\r", "running"}});
    BOOST_TEST(player.sees("Esc pause"));
    BOOST_TEST(player.row(-2).find("Enter") == std::string::npos);
}

BOOST_AUTO_TEST_CASE(a_hint_lights_its_cell_and_a_win_plays_with_its_score_beside_the_par)
{
    PtyPlayer player({.arguments = {"-c", "puzzle corner"}});
    BOOST_REQUIRE(player.sees("Cells changed: 0"));
    play_through(player, {{"??", " ! │"}});
    player.click(player.find(" ! │").value());
    play_through(player,
                 {{"", "Cells changed: 1"}, {"!", "★★☆  Solved! Score 1, par 1"}, {"", "Gen 8 "}});
    BOOST_TEST(player.shows("best possible"));
    BOOST_TEST(!player.shows("better"));
    play_through(player, {{"puzzle\r", "at par with 2 hints"}});
}

BOOST_AUTO_TEST_CASE(escape_leaves_an_untouched_puzzle_without_asking)
{
    PtyPlayer player({.arguments = {"-c", "puzzle corner"}});
    BOOST_REQUIRE(player.sees("Cells changed: 0"));
    play_through(player, {{std::string(keys::escape), "You left the puzzle"}});
}

BOOST_AUTO_TEST_CASE(a_shaded_area_of_small_cells_has_a_dot_in_each)
{
    PtyPlayer player({.arguments = {"-c", "puzzle fifteen"}});
    BOOST_TEST(player.sees("· · · · "));
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace life
