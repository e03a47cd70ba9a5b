#include "life/console/ready_commands.hpp"
#include "life/tui/panels/panel.hpp"
#include "test/support/player.hpp"

#include <boost/test/unit_test.hpp>
#include <regex>

namespace life {
namespace {

constexpr std::string_view report_key = "\033[20~";

struct ReportReader {
    PtyPlayer player;

    ReportReader() { BOOST_REQUIRE(player.sees("paused")); }

    bool after(std::string_view keys, std::string_view text)
    {
        player.type(keys);
        return player.sees(text);
    }

    bool closes_the_report()
    {
        player.type(keys::escape);
        return player.loses(" Report ");
    }

    bool clicks(std::string_view text)
    {
        const bool seen = player.sees(text);
        player.click(player.find(text).value_or(Spot{}));
        return seen;
    }

    std::ptrdiff_t count_of(const char* pattern) const
    {
        const std::string screen = player.screen();
        const std::regex wanted(pattern);
        return std::distance(std::sregex_iterator(screen.begin(), screen.end(), wanted), {});
    }
};

} // namespace

BOOST_FIXTURE_TEST_SUITE(report_panel, ReportReader)

BOOST_AUTO_TEST_CASE(the_notice_names_each_ending_while_the_game_plays_on)
{
    BOOST_TEST(after("place block 0,0; place block 9,0; place beehive 0,5; START\r",
                     "You made 2 blocks and a beehive. F9: report"));
    BOOST_TEST(player.sees("running"));
    BOOST_TEST(after("load pulsar; START\r", "The board holds a pulsar."));
}

BOOST_AUTO_TEST_CASE(opening_the_report_leaves_the_game_as_it_was)
{
    BOOST_TEST(after("load gosper; START\r", "running"));
    BOOST_TEST(after(report_key, "The game so far"));
    BOOST_TEST(!player.shows("Game over"));
    BOOST_TEST(closes_the_report());
    BOOST_TEST(player.shows("running"));

    BOOST_TEST(after("reset; step 7; end\r", "Generation 7 has"));
    BOOST_TEST(closes_the_report());
    BOOST_TEST(player.shows("paused"));
    BOOST_TEST(player.shows("Gen 7 "));

    BOOST_TEST(after("clear; 1,0,0; START\r", "Game over."));
}

BOOST_AUTO_TEST_CASE(everything_shows_at_once_and_leads_to_its_place)
{
    BOOST_TEST(after("load r-pentomino; step 1103; end\r", "Largest clusters, of"));
    for (const Spot size : {Spot{200, 50}, Spot{80, 24}}) {
        player.resize(size.x, size.y);
        BOOST_TEST(player.until([&] {
            const auto title = player.find(" Report ");
            return title && (title->x > 40) == (size.x > 80) && count_of("cells, gen") == 3 &&
                   count_of("beehive|loaf") >= 4;
        }));
        BOOST_TEST(player.sees("Population"));
        BOOST_TEST(!player.shows("more ↓"));
    }
    BOOST_TEST(clicks("319 cells, gen 821"));
    BOOST_TEST(player.sees("Gen 821 "));
    BOOST_TEST(after(std::string(keys::home) + std::string(keys::down) + "\r", "loaf at "));
    BOOST_TEST(player.sees("Gen 1103 "));
    BOOST_TEST(clicks("Whole report"));
    BOOST_TEST(clicks("Start again"));
    BOOST_TEST(player.sees("Gen 0 "));
}

BOOST_AUTO_TEST_CASE(a_run_of_adjacent_generations_counts_once_among_the_fullest)
{
    // The ten fullest are generations 816 to 823, 825 and 788.
    BOOST_TEST(after("load r-pentomino; step 1103; top\r", "3. 299 cells in generation 788"));
    BOOST_TEST(player.shows("1. 319 cells in generation 821"));
    BOOST_TEST(player.shows("2. 302 cells in generation 825"));
}

BOOST_AUTO_TEST_CASE(a_small_screen_scrolls_to_every_entry)
{
    player.resize(40, 12);
    BOOST_TEST(after("load r-pentomino; step 9; end\r", "more ↓"));
    BOOST_TEST(after(keys::end, "18 cells, gen 8"));
    BOOST_TEST(after(keys::enter, "Gen 8 "));
}

BOOST_AUTO_TEST_CASE(both_graphs_still_show_the_early_life_after_full_speed)
{
    player.enter("load block; speed max; graph; START");
    BOOST_TEST(player.until([&] { return count_of("Gen \\d{8}") == 1; }));
    player.enter("load r-pentomino; START");
    const auto shows_life_and_tail = [&] {
        // How far the tail reaches depends on the machine.
        return count_of("gen 0 +1,[0-4]\\d\\d┊ *\\d") == 1;
    };
    BOOST_TEST(player.until(shows_life_and_tail));
    BOOST_TEST(player.sees("F9: report"));
    BOOST_TEST(after(report_key, "6 gliders fly away"));
    BOOST_TEST(player.sees("Game over."));
    BOOST_TEST(player.until(shows_life_and_tail));
}

BOOST_AUTO_TEST_CASE(census_and_identify_lead_with_names)
{
    BOOST_TEST(after("load glider; identify\r", "This is a glider."));
    BOOST_TEST(player.sees("it flies south-east"));
    BOOST_TEST(after("load r-pentomino; census\r", "8 blocks"));
    BOOST_TEST(!player.shows("xs4_33"));
    BOOST_TEST(after("load achims-p144; census\r", "repeating every 144 ticks"));
    // No library has a name for this snake.
    BOOST_TEST(after("load 2o$o$bo$2bo$3bo$4bo$5bo$6bo$7bo$8bo$9bo$8b2o!; census\r", "xs14_"));
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_AUTO_TEST_CASE(a_list_opens_on_the_choice_that_its_page_names)
{
    Page page{.first_choice = 20};
    for (int i = 0; i < 30; ++i) {
        page.add({{"entry"}}, {step_game, "step " + std::to_string(i)});
    }
    const auto panel = make_list_panel(page);
    Frame frame(40, 10);
    panel->draw(frame, {0, 0, 40, 10}, {}, {Surface{}, Settings{}});
    BOOST_TEST(panel->click({20, 8}, {}).command.text == "step 20");
    BOOST_TEST(make_list_panel(page)->press(key::enter, {}).command.text == "step 20");
}

} // namespace life
