// Where the terminal's own cursor rests, which is what a screen reader follows.

#include "test/support/player.hpp"

#include <boost/test/unit_test.hpp>

namespace life {
namespace {

bool rests_on_chosen_row(PtyPlayer& player, std::optional<Spot> other_than = {})
{
    return player.until(
        [&] {
            const Spot cursor = player.cursor();
            return player.has_mode(25) && cursor.y < 23 && cursor != other_than &&
                   player.cell(cursor).character == U'>';
        },
        "the cursor on the chosen row");
}

bool rests_after(PtyPlayer& player, std::string_view text)
{
    return player.until(
        [&] {
            const auto start = player.find(text);
            return start && player.cursor() == Spot{start->x + text_width(text), start->y};
        },
        "the cursor after the typing");
}

} // namespace

BOOST_AUTO_TEST_SUITE(terminal_cursor)

BOOST_AUTO_TEST_CASE(it_follows_the_chosen_row_of_every_menu_and_list)
{
    PtyPlayer player({.arguments = {"-c", "load r-pentomino; step 200"},
                      .files = {{"a.rle", "3o!"}, {"b.rle", "3o!"}}});
    BOOST_TEST_REQUIRE(player.sees("paused"));
    for (const char* command : {"menu", "options", "clusters", "top", "end", "library", "load"}) {
        BOOST_TEST_INFO_SCOPE(command);
        player.enter(command);
        BOOST_TEST_REQUIRE(rests_on_chosen_row(player));
        const Spot first = player.cursor();
        player.type(keys::down);
        BOOST_TEST_REQUIRE(rests_on_chosen_row(player, first));
        player.type(keys::escape);
        BOOST_TEST_REQUIRE(player.until([&] { return player.cursor() == Spot{2, 23}; }));
    }
}

BOOST_AUTO_TEST_CASE(it_goes_to_the_line_while_the_player_types)
{
    PtyPlayer player;
    BOOST_TEST_REQUIRE(player.sees("paused"));
    player.type(keys::f2);
    BOOST_TEST_REQUIRE(rests_on_chosen_row(player));
    player.type("libr");
    BOOST_TEST(rests_after(player, "> libr"));
    player.enter("ary");
    BOOST_TEST_REQUIRE(player.sees("Search:"));
    player.type("gun");
    BOOST_TEST(rests_after(player, "Search: gun"));
    player.type(keys::down);
    BOOST_TEST(rests_on_chosen_row(player));
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace life
