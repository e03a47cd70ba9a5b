#include "life/analysis/solving/solve.hpp"
#include "life/game/lessons/exercise.hpp"
#include "life/system/files.hpp"
#include "test/analysis/worlds.hpp"
#include "test/console/json_transcript.hpp"

namespace life {
namespace {

/// A field of the task of that name, counted from 0.
std::string solver_task_field(const std::string& name, std::size_t field)
{
    const std::string table = read_file("test/data/solver-tasks.tsv");
    return std::string(split(std::string_view(table).substr(table.find('\n' + name)), '\t')[field]);
}

/// A full screen whose query is slow: the change that it leads to waits until the test runs it.
struct OvertakenQuery : Transcript {
    OvertakenQuery() { heard_by = Audience::screen; }

    void present(Reply reply, Context& context) override
    {
        if (const auto* sequel = std::get_if<Sequel>(&reply)) {
            pending = sequel->command;
        } else if (const auto* question = std::get_if<Question>(&reply)) {
            pending = question->on_yes;
        }
        Transcript::present(std::move(reply), context);
    }

    void go_on() { own.run(std::exchange(pending, {}), {}); }

    Command pending;
};

} // namespace

BOOST_AUTO_TEST_SUITE(parent_and_complete)

BOOST_AUTO_TEST_CASE(a_parent_replaces_the_pattern_and_one_undo_brings_it_back)
{
    JsonTranscript player;
    player.run("place obo$3o$obo! 0,0");
    const Pattern letter = player.cells();
    player.run("parent 2");
    BOOST_TEST(player.latest["solution"] == "found");
    BOOST_TEST(player.latest["smallest"] == false);
    BOOST_TEST(player.cells().population() == player.latest["population"].get<int>());
    BOOST_TEST(player.own.scene().game.world().cells.live() == player.cells());
    BOOST_TEST(run_for(player.game.world(), 2).cells.live() == letter);
    player.run("undo");
    BOOST_TEST(player.cells() == letter);
    player.run("parent smallest; step");
    BOOST_TEST(player.latest["smallest"] == true);
    BOOST_TEST(player.cells() == letter);
}

BOOST_AUTO_TEST_CASE(none_names_the_box_and_leaves_the_board)
{
    Transcript player;
    player.run("set coords signed; draw 0,0 2,0; select all");
    BOOST_TEST(player.says("parent", "There is no parent in the 3x1 box from 0,0 to 2,0."));
    BOOST_TEST(player.said.find("Eden") == std::string::npos);
    BOOST_TEST(player.says("complete period 2", "no oscillator of period 2 with these cells"));
    BOOST_TEST(player.cells().population() == 3);
    BOOST_TEST(!player.own.failed());
}

BOOST_AUTO_TEST_CASE(the_garden_of_eden_of_1971_is_proved_to_be_one)
{
    JsonTranscript player;
    player.run("place " + solver_task_field("garden-of-eden-1971", 6) + " 0,0; parent");
    BOOST_TEST(player.latest["solution"] == "none");
    BOOST_TEST(player.latest["garden_of_eden"] == true);
    BOOST_TEST(player.latest["population"].is_null());
}

BOOST_AUTO_TEST_CASE(marked_dead_cells_stay_dead_and_marks_stay_on_the_board)
{
    JsonTranscript player;
    player.run("rule history; toggle 0,0 1,0; pen 3; toggle 0,1; pen 4; toggle 1,1");
    player.run("complete smallest");
    BOOST_TEST(player.latest["population"] == 5);
    const World& world = player.game.world();
    BOOST_TEST(world.cells.state_at({0, 1}) == 3U);
    BOOST_TEST(world.cells.state_at({1, 1}) == 4U);
    BOOST_TEST(run_for(world, 1).living() == world.living());
}

BOOST_AUTO_TEST_CASE(bad_words_and_unfit_boards_are_refused)
{
    Transcript player;
    BOOST_TEST(player.says("parent", "the board is empty"));
    player.run("load glider");
    BOOST_TEST(player.says("parent 0", "from 1 to 64"));
    BOOST_TEST(player.says("parent least", "smallest"));
    BOOST_TEST(player.says("complete 2", "period"));
    BOOST_TEST(player.says("select 50,50 60,60; parent", "no cells in the selection"));
    BOOST_TEST(player.says("select 0,0 1000,1000; complete", "the selection is 1001x1001"));
    BOOST_TEST(player.says("select none; rule wireworld; parent", "WireWorld has 4 states"));
    BOOST_TEST(player.says("rule life; puzzle ring; parent", "give the answer away"));
}

BOOST_AUTO_TEST_CASE(a_game_that_has_played_on_goes_back_and_one_undo_returns)
{
    OvertakenQuery player;
    player.run("load r-pentomino");
    const Pattern searched = player.cells();
    player.run("parent");
    player.run("step 9");
    const Pattern later = player.cells();
    player.go_on();
    BOOST_TEST(run_for(player.game.world(), 1).cells.live() == searched);
    BOOST_TEST(player.says("undo", "Undid parent"));
    BOOST_TEST(player.cells() == later);
}

BOOST_AUTO_TEST_CASE(after_an_edit_or_a_change_of_board_the_answer_is_offered_in_a_new_tab)
{
    for (const char* meanwhile : {"toggle 20,20", "clear", "tab new block"}) {
        OvertakenQuery player;
        player.run("load r-pentomino");
        const Pattern searched = player.cells();
        player.run("parent");
        player.run(meanwhile);
        const Pattern changed = player.cells();
        player.go_on();
        BOOST_TEST(player.cells() == changed);
        player.go_on();
        BOOST_TEST(run_for(player.own.game().world(), 1).cells.live() == searched);
        player.run("tab last");
        BOOST_TEST(player.cells() == changed);
    }
}

BOOST_AUTO_TEST_CASE(a_larger_selection_is_suggested_only_where_it_could_help)
{
    Transcript player;
    BOOST_TEST(player.says("toggle 0,0; select all; complete", "A larger selection"));
    BOOST_TEST(player.says("place 3o$3o$3o! 0,0; select -5,-5 7,7; complete", "can keep 4,1,1"));
    BOOST_TEST(player.said.find("larger") == std::string::npos);
    BOOST_TEST(player.says("clear; place block 0,0; place r-pentomino 25,0; select -2,-2 3,3; "
                           "complete",
                           "cells outside"));
}

BOOST_AUTO_TEST_CASE(each_puzzle_that_asks_for_a_parent_has_the_smallest_as_its_par)
{
    int checked = 0;
    for (const ExercisePtr& puzzle : built_in_exercises(ExerciseKind::puzzle)) {
        if (std::set<std::string>{"ring", "initial", "parent", "heart"}.contains(puzzle->name)) {
            const ExerciseStep& step = puzzle->steps[0];
            const SolverAnswer answer = solve(
                {.wants_smallest = true, .board = world_of(step.marks), .box = step.area.bounds()},
                {});
            BOOST_TEST(answer.cells.population() == step.par, puzzle->name);
            ++checked;
        }
    }
    BOOST_TEST(checked == 4);
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace life
