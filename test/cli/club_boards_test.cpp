#include "test/cli/holds.hpp"
#include "test/cli/shared_park.hpp"

#include <boost/test/unit_test.hpp>
#include <filesystem>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace life {

BOOST_FIXTURE_TEST_SUITE(club_boards, SharedPark)

BOOST_AUTO_TEST_CASE(without_the_flag_nothing_of_a_club_is_seen)
{
    BOOST_TEST(!holds(run_life({}, {.input = "help\nmenu\n"}).out, "club"));
    BOOST_TEST(!holds(run_life({}, {.input = "joim\n"}).err, "join"));
    BOOST_TEST(holds(play("ann", "help").out, "share NAME"));
    for (const char* line :
         {"share a", "join a", "who", "scores", "duel with bob", "watch", "restore"}) {
        BOOST_TEST(holds(run_life({}, {.input = line}).err, "--club"), line);
    }
}

BOOST_AUTO_TEST_CASE(a_board_outlives_its_players_and_who_lists_both)
{
    const Resident bob(*this, "bob");
    play("cy", "share class locked");
    BOOST_TEST(play("dee", "who").out ==
               R"({"players":[{"name":"bob"},{"name":"dee"}],"boards":[)"
               R"({"name":"class","owner":"cy","locked":true,"players":[]},)"
               R"({"name":"park","owner":"ann","locked":false,"players":["bob"]}]})"
               "\n");
    BOOST_TEST(population() == 4);
    BOOST_TEST(holds(play("dee", "share PARK").err, "already"));
    BOOST_TEST(holds(play("dee", "join prak").err, "did you mean park?"));
    BOOST_TEST(holds(play("dee", "share locked").err, "name first"));
    BOOST_TEST(holds(play("dee", "share ../x").err, "letters, digits"));
}

BOOST_AUTO_TEST_CASE(each_command_first_catches_up)
{
    Resident bob(*this, "bob");
    at_park("cy", "place glider 20,20; step 8; speed 32");
    BOOST_TEST(bob.gets("status", "Gen 8  Pop 9"));
    BOOST_TEST(bob.gets("options", "32  "));
}

BOOST_AUTO_TEST_CASE(a_parent_is_an_edit_that_all_see_and_its_finder_can_undo)
{
    Resident bob(*this, "bob");
    BOOST_TEST(bob.gets("parent smallest", "Found a parent of 3 cells"));
    BOOST_TEST(population() == 3);
    BOOST_TEST(bob.gets("undo; status", "Pop 4"));
}

BOOST_AUTO_TEST_CASE(undo_takes_back_only_what_is_still_the_players_own)
{
    Resident bob(*this, "bob");
    BOOST_TEST(bob.gets("1,10,10 1,12,10 1,14,10; status", "Pop 7"));
    // One of bob's cells is drawn again by cy, and another killed.
    at_park("cy", "1,10,10 1,30,30; kill 1,12,10");
    BOOST_TEST(bob.gets("undo; status", "Pop 6"));
    BOOST_TEST(bob.gets("undo", "nothing of yours"));
    BOOST_TEST(bob.gets("redo; status", "Pop 7"));
    at_park("cy", "step");
    BOOST_TEST(bob.gets("undo", "has run on"));
    BOOST_TEST(bob.gets("step 5; undo; status", "Gen 1  Pop 4"));
    BOOST_TEST(bob.gets("step 5; status", "Gen 6"));
    at_park("cy", "place block 40,40");
    BOOST_TEST(bob.gets("undo", "others have changed"));
    BOOST_TEST(population() == 8);
}

BOOST_AUTO_TEST_CASE(undo_never_reaches_past_what_somebody_else_did_to_the_whole_board)
{
    Resident bob(*this, "bob");
    for (const auto& [own, others] :
         std::map<std::string, std::string>{{"step", "set mutation 50"},
                                            {"step 2", "name Lesson"},
                                            {"step 3", "step 100"},
                                            {"toggle 9,9", "clear; toggle 9,9"},
                                            {"select all; erase", "restore 1"}}) {
        BOOST_TEST(bob.gets(own + "; status", "B3/S23"));
        at_park("ann", others);
        const std::string before = play("eve", "join park; status; rle").out;
        BOOST_TEST(bob.gets("undo", "life: "));
        BOOST_TEST(play("eve", "join park; status; rle").out == before);
    }
}

BOOST_AUTO_TEST_CASE(undo_outlasts_a_visit_to_another_tab_and_takes_back_a_whole_run)
{
    at_park("ann", "toggle 9,9");
    at_park("bob", "toggle 9,9; tab 1; tab 2; undo");
    BOOST_TEST(population() == 5);
    at_park("bob", "place glider 20,20; START 3; undo");
    BOOST_TEST(status().at("generation") == 0);
    BOOST_TEST(holds(play("bob", "join park; leave; who").out, R"("players":[]})"));
}

BOOST_AUTO_TEST_CASE(only_the_owner_replaces_the_board_or_its_rule)
{
    at_park("bob", "step 2");
    for (const char* line :
         {"clear", "load glider", "random", "rule HighLife", "set mutation 3", "back", "reset",
          "name mine", "restore", "share park locked", "share park off"}) {
        BOOST_TEST(holds(refusal("bob", line), "only ann may"), line);
    }
    BOOST_TEST(status().at("generation") == 2);
    at_park("ann", "clear; undo; back; rule HighLife");
    BOOST_TEST(status().at("rule") == "B36/S23");
    BOOST_TEST(status().at("generation") == 1);
    BOOST_TEST(population() == 4);
}

BOOST_AUTO_TEST_CASE(a_locked_board_is_the_owners_alone_but_can_be_copied)
{
    Resident bob(*this, "bob");
    at_park("ann", "share park locked; 1,9,9");
    for (const char* line :
         {"1,5,5", "step", "START", "place glider", "select all; erase", "undo"}) {
        BOOST_TEST(holds(refusal("cy", line), "locked"), line);
    }
    BOOST_TEST(bob.gets("speed 3", "locked"));
    BOOST_TEST(bob.gets("tab copy; 1,7,7; status", "Pop 6"));
    BOOST_TEST(population() == 5);
    at_park("ann", "share park");
    at_park("cy", "1,5,5");
}

BOOST_AUTO_TEST_CASE(the_owner_can_go_back_to_before_any_amount_of_mischief)
{
    at_park("bob", "place glider 20,20");
    // That was an hour ago.
    run_sql("UPDATE moments SET time = time - 3600000");
    std::string mischief;
    for (int visit = 0; visit < 60; ++visit) {
        mischief += "select -9,-9 40,40; fill 50; leave; join park\n";
    }
    at_park("mal", mischief);
    const auto moments = nlohmann::json::parse(play("ann", "join park; restore").out).at("moments");
    BOOST_TEST_REQUIRE(moments.size() == 50U);
    BOOST_TEST(moments[49].at("player") == "bob");
    at_park("ann", "restore 49");
    BOOST_TEST(population() == 9);
}

BOOST_AUTO_TEST_CASE(leaving_closes_a_joined_tab_and_keeps_a_shared_one)
{
    BOOST_TEST(holds(play("bob", "1,0,0; join park; join park; leave; tab").out,
                     R"([{"name":"untitled","generation":0,"population":1,"current":true}])"));
    const Finished run =
        play("bob", "1,0,0; share own; 1,2,2; leave; 1,4,4; status; join own; status");
    BOOST_TEST(run.out.find(R"("population":3)") < run.out.find(R"("population":2)"));
    BOOST_TEST(holds(run.out, R"("population":2)"));
}

BOOST_AUTO_TEST_CASE(a_board_that_is_taken_away_stays_with_those_at_it)
{
    Resident bob(*this, "bob");
    BOOST_TEST(play("ann", "share park off").status == 0);
    BOOST_TEST(bob.gets("1,9,9; status", "Pop 5"));
    BOOST_TEST(holds(play("cy", "who").out, R"("boards":[])"));
}

BOOST_AUTO_TEST_CASE(lessons_and_duels_leave_a_shared_board_alone)
{
    for (const char* line : {"puzzle corner", "learn rules", "daily 2027-01-04", "duel easy 1"}) {
        at_park("ann", line);
        BOOST_TEST(population() == 4);
    }
    const std::string tabs = "1,0,0; join park; learn 1; join park; puzzle 1; leave; tab";
    BOOST_TEST(holds(play("bob", tabs).out,
                     R"("population":1,"current":true},{"name":"park","generation":0,)"
                     R"("population":4,"current":false}]})"));
    BOOST_TEST(holds(play("bob", "share only; puzzle 1; tab").out, R"({"name":"only",)"));
}

BOOST_AUTO_TEST_CASE(states_ages_and_rule_files_reach_the_others)
{
    for (const std::string start :
         {"load wireworld-clock", "load r-pentomino; set mutation 2", "load glider; rule history",
          "rule B3/S23:T20,20; random 20x20 40 1", "load brians-brain-ship", "load bosco"}) {
        const std::string changes = "step 7; toggle 0,0 3,3; select 1,1 2,6; erase; step 9";
        const std::string look = "\nselect none; status; rle";
        play("ann", fmt::format("join park; {}; {}", start, changes));
        BOOST_TEST(play("bob", "join park" + look).out ==
                       play("cy", fmt::format("{}; {}{}", start, changes, look)).out,
                   start);
        at_park("ann", "set mutation 0; load block; set board infinite");
    }
}

BOOST_AUTO_TEST_CASE(a_duel_goes_on_over_any_number_of_dropped_lines)
{
    const auto duel_in = [](const Finished& run) {
        const std::size_t last = run.out.rfind("{\"duel\"");
        BOOST_TEST_REQUIRE(last != std::string::npos, run.err);
        return nlohmann::json::parse(run.out.substr(last)).at("duel");
    };
    auto duel = duel_in(play("ann", "duel with bob"));
    std::string alone = "duel friend " + duel.at("seed").get<std::string>();
    BOOST_TEST(holds(play("bob", "duel with ann; toggle 0,0").err, "it is ann's move"));
    BOOST_TEST(holds(play("ann", "duel with bob; hint").err, "no hints"));
    BOOST_TEST(holds(play("ann", "duel with bob; retry").err, "goes on to its end"));
    std::array<std::string, 2> players{"ann", "bob"};
    for (int move = 0; !duel.contains("winner"); ++move, std::swap(players[0], players[1])) {
        const std::string flip = fmt::format("; toggle {},{}", move * 5 % 16 - 8, move % 10 - 5);
        duel = duel_in(play(players[0], "duel with " + players[1] + flip));
        alone += flip;
    }
    const auto expected = duel_in(play("cy", alone));
    const auto told = duel_in(play(players[0], "duel with " + players[1]));
    for (const char* key : {"moves", "cells", "winner"}) {
        BOOST_TEST(duel.at(key) == expected.at(key));
        BOOST_TEST(told.at(key) == expected.at(key));
    }
    BOOST_TEST(duel_in(play(players[0], "duel with " + players[1])).at("moves") == 0);
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace life
