#include "life/console/command_table.hpp"
#include "life/console/options.hpp"
#include "life/core/text.hpp"
#include "life/system/files.hpp"
#include "test/cli/holds.hpp"
#include "test/support/process.hpp"
#include "test/support/scratch.hpp"

#include <boost/test/unit_test.hpp>

namespace life {

BOOST_AUTO_TEST_SUITE(command_line)

BOOST_AUTO_TEST_CASE(a_history_pattern_runs_on_each_engine_for_its_cells)
{
    for (const std::string engine : {"tile", "table", "hash"}) {
        const Finished done =
            run_life({"run", "glider", "--rule", "LifeHistory", "-g", "8", "--engine", engine});
        BOOST_TEST(holds(done.out, "Gen 8  Pop 5  LifeHistory  3x3"));
    }
}

BOOST_AUTO_TEST_CASE(piped_cells_and_start_print_each_tick_and_the_report)
{
    const Finished done = run_life({}, {"1,0,0\n4,0,0\n4,0,1\nSTART\n"});
    BOOST_TEST(done.status == 0);
    BOOST_TEST(done.out.starts_with("Gen 0  Pop 3  top-left 2,0,1\n...\n.O.\n.O.\n.O.\n...\n"));
    BOOST_TEST(holds(done.out, "Gen 1  Pop 3  top-left 2,1,1\n.....\n.....\n.OOO.\n"));
    BOOST_TEST(holds(done.out, "You made a blinker."));
    BOOST_TEST(holds(done.out, "3 cells  blinker"));
}

BOOST_AUTO_TEST_CASE(json_has_one_object_for_each_reply)
{
    const Finished done = run_life({"--json", "-c", "1,0,0"}, {"start\r\n"});
    BOOST_TEST(
        done.out ==
        R"({"rule":"B3/S23","generation":0,"population":1,"bbox":{"x":0,"y":-1,"width":1,"height":1}})"
        "\n"
        R"({"rule":"B3/S23","generation":1,"population":0,"bbox":null})"
        "\n"
        R"({"ended":"extinct","generation":1,"population":0,"clusters":[],"top":[)"
        R"({"generation":0,"population":1},{"generation":1,"population":0}],"sampled":false})"
        "\n");
}

BOOST_AUTO_TEST_CASE(a_mutating_block_passes_through_its_spores)
{
    const Finished done =
        run_life({"block", "--json"}, {"set mutation 2; set mutant-survive 2; START"});
    std::string populations;
    for (const std::string_view line : split(done.out, '\n')) {
        if (line.find("mutants") != std::string_view::npos) {
            populations += std::string(split(split(line, ',')[2], ':')[1]) + ' ';
        }
    }
    BOOST_TEST(populations == "4 4 4 4 0 12 4 0 ");
}

BOOST_AUTO_TEST_CASE(a_command_in_place_of_a_pattern_is_told_how_to_run)
{
    const Finished done = run_life({"learn"});
    BOOST_TEST(done.status == 1);
    BOOST_TEST(holds(done.err, "try 'life -c learn'"));
}

BOOST_AUTO_TEST_CASE(the_exit_status_tells_bad_input_from_bad_usage)
{
    const Finished carried_on = run_life({}, {"5,0,0\n1,0,0\nstatus\n"});
    BOOST_TEST(carried_on.status == 1);
    BOOST_TEST(holds(carried_on.err, "line 1, column 1"));
    BOOST_TEST(holds(carried_on.out, "Pop 1"));
    BOOST_TEST(run_life({"run", "missing.rle", "-g", "1"}).status == 1);
    BOOST_TEST(run_life({"run", "acorn", "-g", "-1"}).status == 2);
    BOOST_TEST(run_life({"search", "--soups", "9", "--shard", "3/2"}).status == 2);
    BOOST_TEST(run_life({"--version"}).out.starts_with("life 1."));
}

BOOST_AUTO_TEST_CASE(run_counts_exactly_and_writes_position_and_generation)
{
    const Finished done = run_life({"run", "-", "-g", "1e30+1", "-o", "-"},
                                   {"#CXRLE Pos=5,7 Gen=10\nx = 3, y = 1\n3o!"});
    BOOST_TEST(holds(done.out, "Pos=6,6 Gen=1000000000000000000000000000011"));
    BOOST_TEST(holds(done.out, "o$o$o!"));
}

BOOST_AUTO_TEST_CASE(a_far_glider_is_saved_reopened_and_edited_and_stops_at_the_edge)
{
    const Finished done =
        run_life({"--json"}, {"place bo$2bo$3o! 0,0; step 2^40; save far.mc; clear\n"
                              "load far.mc; kill 274877906945,274877906944; status\n"
                              "undo; step 1e30\nstatus\n"});
    BOOST_TEST(holds(done.out, R"("generation":1099511627776,"population":4,)"));
    BOOST_TEST(holds(done.err, "coordinate range"));
    BOOST_TEST(holds(done.out, R"("population":5,)"));
}

BOOST_AUTO_TEST_CASE(growth_past_the_memory_limit_is_refused_and_the_game_survives)
{
    const Finished done = run_life({"--memory", "2M", "--rule", "Seeds", "--engine", "tile"},
                                   {"random 20x20 30 1; step 100000\nreset; status\n"});
    BOOST_TEST(holds(done.err, "memory limit of 2M"));
    BOOST_TEST(holds(done.out, "Gen 0  Pop"));
}

BOOST_AUTO_TEST_CASE(the_numbered_menu_asks_for_what_it_needs_and_gets_out_of_the_way)
{
    const Finished done = run_life({}, {"menu\n10\n1,0,0\nmenu\n4,0,0\nstatus\nmenu\n18\nbad\n"});
    BOOST_TEST(holds(done.out, "10. Toggle a cell"));
    BOOST_TEST(holds(done.out, "Pop 2"));
    BOOST_TEST(done.status == 0);
}

BOOST_AUTO_TEST_CASE(a_bad_answer_to_the_menu_s_question_is_reported_with_its_line)
{
    const Finished done = run_life({}, {"menu\n10\n9,0,0\n"});
    BOOST_TEST(holds(done.err, "line 3, column 1: expected a quadrant"));
    BOOST_TEST(done.status == 1);
}

BOOST_AUTO_TEST_CASE(the_config_file_sets_defaults_for_players_but_not_for_scripts)
{
    const Scratch home;
    home.write("config/life/config", "min = 4\r\nbirth 12\r\nset max 5 # wide\r\n");
    const Finished player = run_life({}, {"status; set mutation 7; options save", home.folder()});
    BOOST_TEST(holds(player.out, "B3/S45"));
    BOOST_TEST(holds(player.err, "config: line 2"));
    BOOST_TEST(player.status == 0);
    BOOST_TEST(holds(run_life({}, {"status", home.folder()}).out, "Mutants 0  B3/S45"));
    BOOST_TEST(holds(run_life({"--json"}, {"status", home.folder()}).out, "B3/S23"));

    home.write("config/life/config", read_file("test/data/version-1.config"));
    const Finished versioned = run_life({}, {"options", home.folder()});
    BOOST_TEST(holds(versioned.out, "B36/S23:P20,20"));
    BOOST_TEST(holds(versioned.out, "ember"));
    BOOST_TEST(versioned.err == "");
}

BOOST_AUTO_TEST_CASE(identify_census_and_render_answer_in_json)
{
    BOOST_TEST(holds(run_life({"identify", "xq4_153", "--json"}).out,
                     R"("kind":"spaceship","period":4,"dx":)"));
    BOOST_TEST(holds(
        run_life({"census", "r-pentomino", "--json"}).out,
        R"({"settles_at":1103,"population":116,"objects":[{"apgcode":"xs4_33","count":8,"name":"block"})"));
    BOOST_TEST(holds(run_life({"render", "blinker", "-o", "b.gif", "--json"}).out,
                     R"("frames":2,"seamless":true)"));
}

BOOST_AUTO_TEST_CASE(the_manual_lists_every_command_and_option)
{
    std::string manual = read_file("man/life.6");
    std::erase(manual, '\\');
    for (const CommandGroup& group : command_groups()) {
        for (const CommandSpec& command : group.commands) {
            BOOST_TEST((manual.find(command.usage) != std::string::npos &&
                        manual.find(command.summary) != std::string::npos),
                       command.usage << " is out of date: run make manual");
        }
    }
    for (const Option& option : options()) {
        BOOST_TEST(manual.find(".It Cm " + std::string(option.name) + ' ') != std::string::npos,
                   option.name);
    }
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace life
