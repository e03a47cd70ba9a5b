#include "test/console/json_transcript.hpp"
#include "test/support/boards.hpp"
#include "test/support/reference.hpp"

#include <set>

namespace life {
namespace {

constexpr std::string_view three_snarks =
    "place glider 0,0; place snark 4,4,2 rot90 flipx; place snark 3,23,38 flipx; "
    "place snark 3,63,10 rot270 flipx";

std::set<std::string> all_commands(const nlohmann::json& reply)
{
    std::set<std::string> commands;
    for (const nlohmann::json& outcome : reply.at("outcomes")) {
        BOOST_TEST(outcome.at("commands").size() == outcome.at("count").get<std::size_t>());
        BOOST_TEST(outcome.at("commands").at(0) == outcome.at("command"));
        for (const nlohmann::json& command : outcome.at("commands")) {
            commands.insert(command.get<std::string>());
        }
    }
    return commands;
}

} // namespace

BOOST_AUTO_TEST_SUITE(circuits)

BOOST_FIXTURE_TEST_CASE(evolve_moves_only_the_selection_and_keeps_the_generation, Transcript)
{
    run("place glider 0,0; place blinker 20,0; select 0,0 2,2; evolve -8; evolve -4");
    const Pattern blinker = pattern_from({"OOO"}, {20, 0});
    BOOST_TEST(cells() == (pattern_from({".O.", "..O", "OOO"}, {-3, -3}) | blinker));
    BOOST_TEST(selection() == (Rect{-3, -3, -1, -1}));
    const World before = game.world();
    run("select none; evolve 9");
    BOOST_TEST(cells() == reference_advance(before, 9).cells.live());
    BOOST_TEST(game.world().generation.is_zero());
    run("undo");
    BOOST_TEST(cells() == before.cells.live());
}

BOOST_FIXTURE_TEST_CASE(evolve_says_what_it_cannot_do_and_changes_nothing, Transcript)
{
    BOOST_TEST(says("evolve", "no cells"));
    run("place glider 0,0; place block -10,-10");
    const Pattern before = cells();
    BOOST_TEST(says("evolve -100", "the block at 2,9,9 and the glider at 4,0,0"));
    BOOST_TEST(says("set mutation 5; evolve 1", "mutation"));
    BOOST_TEST(says("set mutation off; rule B03/S23; evolve 3", "must be even"));
    BOOST_TEST(cells() == before);
}

BOOST_FIXTURE_TEST_CASE(back_points_to_evolve_where_history_runs_out, Transcript)
{
    BOOST_TEST(says("place glider; back 10", "evolve -10"));
    BOOST_TEST(says("step 3; back 10", "evolve -7"));
}

BOOST_FIXTURE_TEST_CASE(rewinding_leaves_markings_where_they_are, JsonTranscript)
{
    run("rule history; pen 4; toggle 9,0; place glider 0,0; evolve -4; cells");
    BOOST_TEST(latest.at("cells").dump() == "[[0,-1,1],[1,0,1],[9,0,4],[-1,1,1],[0,1,1],[1,1,1]]");
}

BOOST_FIXTURE_TEST_CASE(marked_cells_stay_marked_and_a_trail_kills_nothing, JsonTranscript)
{
    run("rule history; place block 10,10; convert 1 3; place glider 20,0; evolve -8");
    BOOST_TEST(game.world().cells.in_state(3) == Pattern::filled({10, 10, 11, 11}));
    run("place glider 0,0; select 0,0 2,2; evolve 80");
    BOOST_TEST(game.world().population() == Count(14));
    BOOST_TEST(selection() == (Rect{20, 20, 22, 22}));
}

BOOST_FIXTURE_TEST_CASE(nothing_is_rewound_through_a_boundary, Transcript)
{
    BOOST_TEST(says("rule history; place glider 0,0; pen 6; draw -9,-8 -3,-8; evolve -100",
                    "boundary cells"));
    BOOST_TEST(says("evolve -8", "Rewound"));
}

BOOST_FIXTURE_TEST_CASE(a_word_that_spells_states_is_read_under_the_boards_rule, JsonTranscript)
{
    run("rule /2/3; place AB$AB! 0,0; cells");
    const nlohmann::json spelled = latest;
    BOOST_TEST(spelled.at("cells").dump() == "[[0,0,1],[1,0,2],[0,1,1],[1,1,2]]");
    run("clear; place xq1_3_03 0,0; cells");
    BOOST_TEST(latest == spelled);
}

BOOST_FIXTURE_TEST_CASE(convert_changes_one_state_within_the_selection, JsonTranscript)
{
    run("rule history; place 3o! 0,0; select 1,0 3,0; convert 1 3; convert 0 4; select none; "
        "cells");
    BOOST_TEST(latest.at("cells").dump() == "[[0,0,1],[1,0,3],[2,0,3],[3,0,4]]");
    run("convert 3 0; rule plain; cells");
    BOOST_TEST(latest.at("cells").dump() == "[[0,0]]");
    Transcript plain;
    BOOST_TEST(plain.says("convert 1 3", "has states 0 to 1"));
    BOOST_TEST(plain.says("convert 0 1", "select"));
}

BOOST_FIXTURE_TEST_CASE(the_place_lines_of_find_rebuild_the_copies, JsonTranscript)
{
    run("place lwss 0,0 +3 flipy; place lwss 20,5 rot90 +1; place lwss -20,9 rot90 flipx; find "
        "lwss");
    const Pattern before = cells();
    const nlohmann::json found = latest.at("found");
    run("clear");
    for (const nlohmann::json& copy : found) {
        run(copy.at("command").get<std::string>());
    }
    BOOST_TEST(cells() == before);
}

BOOST_FIXTURE_TEST_CASE(survives_lists_just_the_placements_that_are_whole_at_the_end,
                        JsonTranscript)
{
    run("place b-heptomino 0,0; seek eater,block 6,2 4");
    const std::set<std::string> all = all_commands(latest);
    run("seek eater, block 6,2 4 survives");
    const std::set<std::string> catalysts = all_commands(latest);
    BOOST_TEST(catalysts.size() > 2U);
    for (const std::string& command : all) {
        Transcript trial;
        trial.run(command);
        const Pattern piece = trial.cells();
        trial.run("place b-heptomino 0,0; step 4096");
        BOOST_TEST((piece - trial.cells()).empty() == catalysts.contains(command), command);
    }
}

BOOST_FIXTURE_TEST_CASE(for_a_spaceship_it_is_the_board_that_survives, JsonTranscript)
{
    run("place snark 0,0; seek glider -1,-4 1 survives");
    BOOST_TEST(latest.at("outcomes").at(0).at("summary") == "the glider is sent north-east");
    BOOST_TEST(all_commands(latest).contains("place glider 2,1,4"));
}

BOOST_FIXTURE_TEST_CASE(each_way_that_makes_an_object_does, JsonTranscript)
{
    const auto check = [&](const std::string& seeking, const std::string& part) {
        run(seeking);
        const std::set<std::string> commands = all_commands(latest);
        BOOST_TEST(!commands.empty(), seeking);
        for (const std::string& command : commands) {
            run(command + "; census; undo");
            BOOST_TEST(latest.at("objects").dump().find(part) != std::string::npos);
        }
    };
    check("place 6bo$6bobo$6b2o2$3o$2bo$bo! 0,0; seek glider 8,7 2 makes pentadecathlon", "xp15_");
    check(
        "clear; place glider 0,0; place glider 5,3 rot180 +2; seek glider 0,5 makes pentadecathlon",
        "xp15_");
    check("clear; place glider 0,0; seek glider 10,0 makes honey farm", R"("count":4)");
    check("seek glider 10,0 makes pond", "pond");
    check("seek glider 10,0 makes traffic light", "blinker");
    // Other blinkers are made, but these two were there already.
    run("place 3o6$3o! -60,60; seek glider 10,0 makes 3o6$3o!");
    BOOST_TEST(latest.at("outcomes").empty());
}

BOOST_FIXTURE_TEST_CASE(period_closes_a_loop_or_says_which_period_it_could, Transcript)
{
    run(three_snarks);
    BOOST_TEST(says("seek snark -23,-19 1 period 552", "1 outcome from"));
    BOOST_TEST(says("seek snark -23,-19 1 period 600", "A loop closes here with period 552."));
}

BOOST_FIXTURE_TEST_CASE(a_bad_goal_is_explained, Transcript)
{
    run("place glider 0,0");
    BOOST_TEST(says("seek block period", "expected a period"));
    BOOST_TEST(says("seek block makes", "expected an object"));
    BOOST_TEST(says("seek block survives 3", "expected the end"));
    BOOST_TEST(says("seek block,,boat", "each side of a comma"));
    BOOST_TEST(says("seek block makes acorn", "must be a still life"));
    BOOST_TEST(says("seek acorn survives", "can survive"));
}

BOOST_FIXTURE_TEST_CASE(identify_gives_a_circuits_signal, JsonTranscript)
{
    run("place snark 0,0; place glider -2,-5; step 2; identify");
    const nlohmann::json signal = latest.at("signal");
    BOOST_TEST((signal.at("input") == "glider" && signal.at("repeat_time") == 43));
    const nlohmann::json output = signal.at("outputs").at(0);
    BOOST_TEST((output.at("generation") == 68 && output.at("direction") == "north-east"));
    BOOST_TEST((output.at("lane") == 23 && output.at("keeps_colour") == true));
    BOOST_TEST(Transcript().says("identify r64", "after 64 ticks; R64, moved 11,9"));
}

BOOST_FIXTURE_TEST_CASE(two_selected_spaceships_have_a_relative_lane_and_timing, Transcript)
{
    BOOST_TEST(says("place glider 0,0; select all", "flies south-east: lane -1, phase 0"));
    BOOST_TEST(
        says("place glider 12,2; select all", "Relative lane +10; the second is 28 ticks ahead"));
    BOOST_TEST(says("undo; place glider 10,10 rot180; select all", "they are level in"));
    BOOST_TEST(says("undo; place glider 10,0 flipx; select all", "in 20.5 ticks, the second too"));
}

BOOST_FIXTURE_TEST_CASE(step_until_stops_at_the_first_generation_that_qualifies, Transcript)
{
    run("place r-pentomino; step until pop>200");
    World world{.cells = pattern_from({".OO", "OO.", ".O."})};
    while (world.population() <= 200) {
        world = reference_step(world);
    }
    BOOST_TEST(game.world().generation == world.generation);
    run("step until pop > 200; step until settled; step until settled");
    BOOST_TEST(game.world().generation == Count(1103));
    run("load diehard; step until pop < 1");
    BOOST_TEST(game.world().generation == Count(130));
    BOOST_TEST(says("step until pop > 0", "has not gone above 0"));
    BOOST_TEST(says("load gosper; step until settled", "never settles"));
    BOOST_TEST(says("step until pop = 3", "expected settled, pop < N or pop > N"));
    BOOST_TEST(game.world().generation.is_zero());
}

BOOST_FIXTURE_TEST_CASE(a_random_rule_keeps_the_grid_the_markings_and_the_selection, Transcript)
{
    run("rule LifeHistory:T90,90; rule random");
    BOOST_TEST((rule().ends_with("History:T90,90") && rule() != "LifeHistory:T90,90"));
    run("rule B3/S23:P0,0; place pulsar 0,0; place acorn 90,0; select 0,0 12,12; rule random keep");
    BOOST_TEST(rule() != "B3/S23");
    BOOST_TEST(says("identify", "oscillator, period 3"));
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace life
