// The daily challenge, the duel, the collection and the demo, as a script sees them.

#include "life/console/contests/demo.hpp"
#include "life/core/quadrant.hpp"
#include "life/format/text/json_tree.hpp"
#include "life/game/contests/daily.hpp"
#include "test/support/process.hpp"
#include "test/support/refusals.hpp"
#include "test/support/scratch.hpp"

#include <boost/test/unit_test.hpp>
#include <fmt/format.h>

namespace life {
namespace {

struct Contestant {
    Scratch home;
    std::vector<std::string> arguments{"--json"};

    Finished type(const std::string& lines) const
    {
        return run_life(arguments, {.input = lines + '\n', .folder = home.folder()});
    }

    nlohmann::json reply_to(const std::string& lines) const
    {
        const Finished finished = type(lines);
        BOOST_TEST(finished.err == "");
        return nlohmann::json::parse(split(trimmed(finished.out), '\n').back());
    }

    /// The names of all that is collected after these lines, in the collection's order.
    std::string found_after(const std::string& lines) const
    {
        std::vector<std::string> names;
        const auto reply = reply_to(lines + "\ncollection");
        for (const auto& object : reply.at("collection")) {
            if (object.at("found")) {
                names.push_back(object.at("name"));
            }
        }
        return joined(names, ", ");
    }
};

std::string golden_try(Day day)
{
    std::string line = fmt::format("daily {}; toggle", day_text(day));
    daily_challenge(day).steps[0].solution.for_each_cell(
        [&](Point cell) { line += ' ' + quadrant_text(cell); });
    return line;
}

} // namespace

BOOST_FIXTURE_TEST_SUITE(contests, Contestant)

BOOST_AUTO_TEST_CASE(a_challenge_is_a_puzzle_with_a_date_and_medals_and_any_fair_try_has_a_score)
{
    const auto daily = reply_to("daily 2027-03-01");
    BOOST_TEST(daily.at("date") == "2027-03-01");
    BOOST_TEST(daily.at("medals").size() == 3U);
    BOOST_TEST(daily.at("par") == daily.at("medals").at(2));
    BOOST_TEST(daily.at("area").size() == 18U * 18U);

    const auto idle = reply_to("daily 2027-03-01; check");
    BOOST_TEST(idle.at("solved") == false);
    BOOST_TEST(idle.at("score") == 0);
    BOOST_TEST(says(idle.at("share").get<std::string>(), "no medal"));

    const auto golden = reply_to(golden_try(*parse_day("2027-03-01")) + "; step 5; check");
    BOOST_TEST(golden.at("solved") == true);
    BOOST_TEST(golden.at("score") == daily.at("par"));
    BOOST_TEST(
        golden.at("share") ==
        fmt::format("life daily 2027-03-01, Live longest: {} ticks, gold", daily.at("par").dump()));
    BOOST_TEST(reply_to("daily 2027-03-01; check").at("best") == daily.at("par"));

    for (const std::string cheat : {"toggle 0,0 1,0 2,0 3,0", "rule B36/S23", "step; toggle 0,0"}) {
        const auto reply = reply_to("daily 2027-03-01; " + cheat + "; check");
        BOOST_TEST(
            (reply.at("solved") == false && !reply.contains("score") && !reply.contains("share")),
            cheat);
    }
    BOOST_TEST(says(type("daily 2027-02-30").err, "column 7: expected a date"));
}

BOOST_AUTO_TEST_CASE(only_a_medal_on_the_day_itself_adds_to_the_streak_and_hints_are_owned_up_to)
{
    using std::chrono::days;
    const Day day = today();
    home.write("state/life/progress",
               fmt::format("#life progress 2\nmedal {} 1\n", day_text(day - days(1))));
    type(golden_try(day - days(2)) + "; check");
    const auto reply = reply_to(golden_try(day) + "; hint; check");
    // Midnight may have passed meanwhile.
    if (today() == day) {
        BOOST_TEST(says(reply.at("share").get<std::string>(), "gold, 1 hint, 2-day streak BG"));
    }
    BOOST_TEST(reply_to(fmt::format("daily {}; daily post", day_text(day))).contains("share"));
}

BOOST_AUTO_TEST_CASE(the_computer_answers_each_move_and_a_friend_does_not)
{
    const auto start = reply_to("duel normal 7").at("duel");
    BOOST_TEST(start.at("moves") == 0);
    BOOST_TEST(start.at("cells").at(0) == start.at("cells").at(1));
    BOOST_TEST(!start.contains("winner"));
    BOOST_TEST(reply_to("duel friend 7; toggle 0,0").at("duel").at("moves") == 1);

    const auto answered = reply_to("duel normal 7; 4,0,0").at("duel");
    BOOST_TEST(answered.at("moves") == 2);
    const std::string flip = answered.at("flips").at(1);
    BOOST_TEST(reply_to("duel friend 7; toggle 0,0; toggle " + flip).at("duel").at("cells") ==
               answered.at("cells"));
    BOOST_TEST(reply_to("duel normal 7; toggle 0,0; status").at("population") ==
               answered.at("cells").at(0).get<int>() + answered.at("cells").at(1).get<int>());
}

BOOST_AUTO_TEST_CASE(a_duel_ends_with_a_winner_and_only_a_win_without_hints_is_kept)
{
    std::string fair = "duel easy 3";
    std::string hinted = fair;
    for (Duel duel(Opponent::easy, "3"); !duel.position.over(); duel.play(duel.good_flip())) {
        fair += "\ntoggle " + quadrant_text(duel.good_flip());
        hinted += "\nhint; toggle";
    }
    BOOST_TEST(reply_to(hinted).at("duel").at("winner") == 1);
    BOOST_TEST(reply_to(hinted + "\nnext").at("duel").at("opponent") == "easy");
    BOOST_TEST(reply_to(fair + "\nnext").at("duel").at("opponent") == "normal");
    BOOST_TEST(home.read("state/life/progress") == "#life progress 2\nduel easy 1\n");
    BOOST_TEST(says(type(fair + "\ntoggle 0,0").err, "the duel is over"));
}

BOOST_AUTO_TEST_CASE(nothing_but_a_move_changes_a_duel_and_leaving_gives_the_own_board_back)
{
    const std::string duel = "rule B36/S23; draw 0,0 4,0\nduel hard 2\ntoggle 0,0\n";
    for (const std::string meddling :
         {"step", "START", "undo", "kill 0,0", "clear", "random", "rule B3/S23", "load block",
          "toggle 0,0 1,1", "toggle 8,0", "seek block"}) {
        const Finished finished = type(duel + meddling + "\nrle");
        BOOST_TEST(says(finished.err, "line 4"), meddling);
        BOOST_TEST(finished.out == type(duel + "rle").out, meddling);
    }
    const auto own = reply_to("rule B36/S23; draw 0,0 4,0; status");
    BOOST_TEST(reply_to(duel + "leave; status") == own);
    BOOST_TEST(reply_to(duel + "puzzle 1; daily; duel; leave; status") == own);
    BOOST_TEST(reply_to(duel + "tab new; status").at("rule") == "B36/S23");
    BOOST_TEST(says(type("duel eazy").err, "expected easy, normal, hard or friend"));
}

BOOST_AUTO_TEST_CASE(what_is_placed_or_loaded_is_not_collected)
{
    for (const std::string lines :
         {"load pulsar; step 10", "place pentadecathlon 0,0; step 1e30+7", "load glider; step 1001",
          "place lwss 0,0; step 3; 1,40,40; step 40", "place block 0,0; toggle 3,3; step 5",
          "place glider 0,0; toggle -2,-2; step 9", "load snark-loop; step 777",
          "set board 20x20 torus; place glider 0,0; step 100",
          "rule B36/S23; 1,0,0 2,0,0 3,0,0; step", "puzzle corner; step 3; leave",
          "load r-pentomino; step 0"}) {
        BOOST_TEST(found_after(lines) == "", lines);
    }
    Contestant other;
    other.type(fmt::format("load r-pentomino; step 1200; save \"{}\"", home.path("ash.game")));
    BOOST_TEST(found_after("load ash.game; step 10") == "");
}

BOOST_AUTO_TEST_CASE(what_arises_is_collected_for_good)
{
    BOOST_TEST(reply_to("collection").at("collection").size() == 50U);
    BOOST_TEST(found_after("place block 9,9; 1,0,0 2,0,0 3,0,0; step; clear") == "block");
    type("place 3o$bo! 0,0; START");
    BOOST_TEST(found_after("") == "block, blinker");
    BOOST_TEST(found_after("load gosper; step 100") == "block, blinker, glider");
    BOOST_TEST(says(found_after("place 5o$o3bo! 0,0; step 60"), "pulsar"));
    // This seed holds the cells of the glider that it becomes.
    BOOST_TEST(Contestant().found_after("toggle 0,0 1,0 2,0 0,1 0,2 1,2 0,-1 3,1 -1,1; step 40") ==
               "glider");
    for (int phase = 0; phase < 15; ++phase) {
        BOOST_TEST(Contestant().found_after(fmt::format("draw 0,0 9,0; step {}", 30 + phase)) ==
                   "pentadecathlon");
    }
}

BOOST_AUTO_TEST_CASE(settled_ash_gives_just_the_objects_of_its_census)
{
    const auto census = reply_to("random 150x150 35 garden; census");
    const auto collection = reply_to("random 150x150 35 garden; step 20000; collection");
    for (const auto& object : collection.at("collection")) {
        const bool counted = std::ranges::any_of(census.at("objects"), [&](const auto& row) {
            return row.at("apgcode") == object.at("apgcode");
        });
        BOOST_TEST(object.at("found") == counted, object.at("name"));
        BOOST_TEST(object.at("name") != "");
    }
}

BOOST_AUTO_TEST_CASE(a_guest_has_it_all_and_leaves_nothing_behind_without_a_name)
{
    arguments.emplace_back("--guest");
    BOOST_TEST(found_after("daily; check; duel; toggle 0,0; leave; 1,0,0 2,0,0 3,0,0; step") ==
               "block");
    BOOST_TEST(found_after("") == "");
    arguments.insert(arguments.end(), {"--player", "ann"});
    type("1,0,0 2,0,0 3,0,0; step");
    BOOST_TEST(found_after("") == "block");
}

BOOST_AUTO_TEST_CASE(the_demo_names_each_stop_deals_fresh_soups_and_leaves_the_board_alone)
{
    const Finished finished = type("load glider; demo; status");
    const auto lines = split(trimmed(finished.out), '\n');
    BOOST_TEST(finished.err == "");
    BOOST_REQUIRE(lines.size() > 20U);
    BOOST_TEST(says(std::string(lines.back()), R"("generation":0,"population":5,)"));
    BOOST_TEST(says(std::string(lines.front()), "Gosper glider gun"));
    BOOST_TEST(demo_exhibit(lines.size() - 1).source == demo_exhibit(0).source);
    BOOST_TEST(demo_exhibit(1).source != demo_exhibit(1).source);
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace life
