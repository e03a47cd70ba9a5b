#include "life/console/replies/object_words.hpp"
#include "test/support/process.hpp"
#include "test/support/scratch.hpp"

#include <boost/test/unit_test.hpp>
#include <regex>

namespace life {
namespace {

std::string printed_by(const std::string& script, std::vector<std::string> arguments = {})
{
    const Finished done = run_life(std::move(arguments), {script + '\n'});
    BOOST_TEST(done.status == 0, done.err);
    return done.out;
}

boost::test_tools::predicate_result prints(const std::string& script, std::string_view text,
                                           std::vector<std::string> arguments = {})
{
    const std::string out = printed_by(script, std::move(arguments));
    boost::test_tools::predicate_result found(out.find(text) != std::string::npos);
    found.message() << out.substr(out.size() - std::min<std::size_t>(out.size(), 3000));
    return found;
}

std::size_t boards_listed(const std::string& script, std::vector<std::string> arguments = {})
{
    const std::string entry = arguments.empty() ? " in generation " : "{\"generation\":";
    const std::string out = printed_by(script + "; top", std::move(arguments));
    std::size_t count = 0;
    for (auto at = out.find(entry); at != std::string::npos; at = out.find(entry, at + 1)) {
        ++count;
    }
    return count;
}

} // namespace

BOOST_AUTO_TEST_SUITE(reports)

BOOST_AUTO_TEST_CASE(the_report_names_what_the_player_made)
{
    BOOST_TEST(prints("place block 0,0; place block 9,0; place beehive 0,9; START",
                      "\nYou made 2 blocks and a beehive.\n"));
    BOOST_TEST(prints("place block -9,-9; place 3o! -9,9; place bo$2bo$3o! 9,9; START 4",
                      ", and a glider flies away.\n"));
    BOOST_TEST(prints("place glider 0,0; START 4", "You made a glider, which flies away."));
    BOOST_TEST(prints("rule B3/S23:T12,12; place glider 0,0; START", "You made a glider.\n"));
}

BOOST_AUTO_TEST_CASE(a_loaded_board_is_not_credited_to_the_player)
{
    BOOST_TEST(prints("load pulsar; START", "The board holds a pulsar."));
    BOOST_TEST(
        prints("load r-pentomino; step 1100; START",
               "\nIt became 8 blocks, 4 blinkers and 7 other objects, and 6 gliders fly away.\n"));
}

BOOST_AUTO_TEST_CASE(what_has_no_name_is_described)
{
    BOOST_TEST(
        prints("load achims-p144; START 200", "an oscillator that repeats every 144 ticks."));
    BOOST_TEST(prints("rule B3/S0123; 1,0,0 1,5,5; START", "You made 2 still lifes of 1 cell."));
    BOOST_TEST(
        prints("place block 0,0; set mutation 2; START", "You made a still life of 4 cells."));
}

BOOST_AUTO_TEST_CASE(a_board_that_is_still_changing_is_given_no_name)
{
    BOOST_TEST(prints("load acorn; step 9; end",
                      "Game over: ended by the player\nYou ended the game in generation 9.\n"));
}

BOOST_AUTO_TEST_CASE(names_get_their_articles_and_plurals)
{
    const auto noun = [](const char* name, std::uint64_t count) {
        return object_noun({.name = name, .count = count});
    };
    BOOST_TEST(noun("octagon", 1) == "an octagon");
    BOOST_TEST(noun("unix", 1) == "a unix");
    BOOST_TEST(noun("Kok's galaxy", 1) == "Kok's galaxy");
    BOOST_TEST(noun("loaf", 2) == "2 loaves");
    BOOST_TEST(noun("half-bakery", 2) == "2 half-bakeries");
    BOOST_TEST(noun("cross", 1200) == "1,200 crosses");
    BOOST_TEST(noun("trans-loaf with tail", 3) == "3 trans-loaves with tail");
    BOOST_TEST(noun("eater 1", 2) == "2 copies of eater 1");
}

BOOST_AUTO_TEST_CASE(no_board_is_listed_twice)
{
    BOOST_TEST(boards_listed("load block; step 50") == 1U);
    BOOST_TEST(boards_listed("load pulsar; step 50") == 3U);
    BOOST_TEST(boards_listed("load glider; step 50") == 4U);
    BOOST_TEST(boards_listed("load glider; step 50", {"--json"}) == 10U);
    BOOST_TEST(prints(
        "load blinker; step 50; top",
        R"({"top":[{"generation":0,"population":3},{"generation":1,"population":3}],"sampled":false})",
        {"--json"}));
}

BOOST_AUTO_TEST_CASE(a_saved_game_remembers_which_boards_it_has_seen)
{
    const Scratch scratch;
    const std::string path = scratch.path("a.game");
    printed_by("load pulsar; step 7; save " + path);
    BOOST_TEST(boards_listed("load " + path + "; step 50") == 3U);
}

BOOST_AUTO_TEST_CASE(the_graph_keeps_its_width_for_the_generations_that_mattered)
{
    // The steps grow as they do at full speed, so each sees one phase of the beacon.
    std::string script = "load r-pentomino; place beacon 500,0; step 3000";
    for (int power = 18; power <= 42; power += 6) {
        script += "; step 2^" + std::to_string(power);
    }
    const std::string out = printed_by(script + "; graph");
    const std::string graph = out.substr(out.size() - 800);
    BOOST_TEST(std::regex_search(graph, std::regex("gen 0 +1,[0-4]\\d\\d:4.46e12\n")), graph);
    BOOST_TEST(graph.find(":steady") != std::string::npos, graph);
}

BOOST_AUTO_TEST_CASE(a_population_that_still_changes_has_no_tail)
{
    BOOST_TEST(prints("load gosper glider gun; step 3000; graph", " 3,000\n"));
    BOOST_TEST(!prints("load gosper glider gun; step 3000; graph", ": 3,000\n"));
    BOOST_TEST(!prints("load r-pentomino; step 1103; graph", ": 1,103\n"));
}

BOOST_AUTO_TEST_CASE(a_population_that_only_looks_level_is_drawn_whole)
{
    for (const std::string game : {"set mutation 20; random 64x36 35 b; step 100",
                                   "rule B2/S:T60,60; random 60x60 20 a; step 900",
                                   "place glider 0,0; place block 900,900; step 2000"}) {
        for (const char* command : {"; graph", "; end"}) {
            BOOST_TEST(!std::regex_search(printed_by(game + command), std::regex("gen 0 .*:")),
                       game << command);
        }
    }
}

BOOST_AUTO_TEST_CASE(a_proven_ending_shortens_the_graph_until_the_rule_changes)
{
    // No analysis covers a rule table, so only the ending can prove it.
    const Scratch scratch;
    const std::string game = "load " +
                             scratch.write("a.rle", "x = 0, y = 0, rule = WireWorld\nBA9C!") +
                             "; START; step 5000";
    const std::regex tail("gen 0 +\\d+: *[0-9,]+\n");
    BOOST_TEST(std::regex_search(printed_by(game + "; graph"), tail));
    BOOST_TEST(!std::regex_search(printed_by(game + "; rule B2/S/C4; step 9; graph"), tail));
}

BOOST_AUTO_TEST_CASE(a_late_game_s_graph_counts_from_its_edit)
{
    BOOST_TEST(prints("load block; step 1e14; place r-pentomino 50,0; step 99; graph", " +99\n"));
}

BOOST_AUTO_TEST_CASE(a_pipe_still_gets_apgcodes)
{
    BOOST_TEST(prints("load blinker; identify", "blinker: oscillator, period 2\napgcode xp2_7\n"));
    BOOST_TEST(prints("load blinker; census", "1  xp2_7  blinker"));
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace life
