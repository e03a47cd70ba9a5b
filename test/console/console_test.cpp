#include "life/console/line/printout.hpp"
#include "life/console/options.hpp"
#include "life/console/parsing/completion.hpp"
#include "life/console/player.hpp"
#include "life/core/text.hpp"
#include "test/support/boards.hpp"
#include "test/support/player.hpp"
#include "test/support/reference.hpp"
#include "test/support/scratch.hpp"
#include "test/support/transcript.hpp"

#include <boost/test/unit_test.hpp>
#include <cstdlib>
#include <thread>

namespace life {

BOOST_FIXTURE_TEST_SUITE(console, Transcript)

BOOST_AUTO_TEST_CASE(case_spaces_and_comments_do_not_matter)
{
    run("\xef\xbb\xbf 1 , 0 ,0\t2, 0, 0;ToGgLe -1 , 0 ;; 4,0,0\xc2\xa0# a block; kill 0,0");
    BOOST_TEST(cells() == pattern_from({"OO", "OO"}, {-1, -1}));
    BOOST_TEST(!own.failed());
}

BOOST_AUTO_TEST_CASE(a_bad_line_changes_nothing_and_points_at_its_fault)
{
    BOOST_TEST(run("1,1,1 5,0,0") ==
               "expected a quadrant from 1 to 4, found '5'\n1,1,1 5,0,0\n      ^\n");
    BOOST_TEST(run("1, -1,0") == "expected x from 0 to 2^62, found '-1'\n1, -1,0\n   ^\n");
    BOOST_TEST(says("1,0", "expected three numbers"));
    BOOST_TEST(says("1,0,4611686018427387905", "too large"));
    BOOST_TEST(says("1,0,0; strat", "did you mean START?\n1,0,0; strat\n       ^"));
    BOOST_TEST(says("1,0,0; step 1 2", "expected the end of the command"));
    BOOST_TEST(says("1,0,0; load \"a", "never closed"));
    BOOST_TEST(says("random 1000000x1000000", "memory limit"));
    BOOST_TEST(says("\x1b[2J", "^[[2J"));
    BOOST_TEST(cells().empty());
}

BOOST_AUTO_TEST_CASE(birth_min_max_and_board_are_other_ways_to_write_the_rule)
{
    run("rule B36/S125; set birth 2");
    BOOST_TEST(rule() == "B2/S125");
    run("set min 3; set board 5x4");
    BOOST_TEST(rule() == "B2/S345:P5,4");
    run("rule HighLife; set max 2");
    BOOST_TEST(rule() == "B36/S2:P5,4");
    run("set board infinite; set birth 0");
    BOOST_TEST(rule() == "B0/S2");
}

BOOST_AUTO_TEST_CASE(a_bad_option_is_refused_with_its_range)
{
    BOOST_TEST(says("set min 4", "from 0 to 3"));
    BOOST_TEST(says("set max 1", "from 2 to 8"));
    BOOST_TEST(says("set board 2x9", "3x3 or more"));
    BOOST_TEST(says("set birth 9", "from 0 to 8"));
    BOOST_TEST(says("set mutation 65536", "from 0 to 65535"));
    BOOST_TEST(says("set mutation 5; rule /2/3", "Generations"));
    BOOST_TEST(says("set birth 0", "B0"));
    BOOST_TEST(says("1,5,5; set board 3x3", "1,5,5 would be outside"));
    BOOST_TEST(rule() == "B3/S23");
}

BOOST_AUTO_TEST_CASE(setting_mutation_restarts_the_ages_even_at_the_same_threshold)
{
    BOOST_TEST(
        says("load block; set mutation 2; step 5; set mutant-death plain; status", "Mutants 4"));
    BOOST_TEST(says("set mutation 2; status", "Mutants 0"));
}

BOOST_AUTO_TEST_CASE(every_choice_of_the_options_form_can_be_set)
{
    for (const Option& option : options()) {
        for (const std::string& choice : option.choices) {
            run("set mutation 0; set board infinite; rule B3/S012345678");
            BOOST_TEST(says("set " + std::string(option.name) + " " + choice, " now "));
        }
    }
}

BOOST_AUTO_TEST_CASE(a_3x3_board_refuses_outsiders_and_gives_each_cell_its_neighbours)
{
    BOOST_TEST(says("set board 3x3; 1,0,1", "outside the 3x3 board"));
    run("random 100");
    BOOST_TEST(says("why -1,-1", "3 of 3 neighbours"));
    BOOST_TEST(says("why 0,-1", "5 of 5 neighbours"));
    BOOST_TEST(says("why 0,0", "8 of 8 neighbours"));

    run("random 60 Seed");
    const World start = game.world();
    run("random 60 seed");
    BOOST_TEST(cells() != start.cells.live());
    run("random 60 Seed; step 3");
    BOOST_TEST(cells() == reference_advance(start, 3).cells.live());
}

BOOST_AUTO_TEST_CASE(why_names_the_neighbours_and_the_rule)
{
    run("1,0,0 4,0,0 4,0,1");
    BOOST_TEST(says("why 1,0,0", "underpopulation"));
    BOOST_TEST(says("why 4,0,0", "survival\n\nLive neighbours: north, south."));
    BOOST_TEST(says("why 4,1,0", "reproduction\n\nLive neighbours: south-west, west, north-west."));
    BOOST_TEST(says("4,1,0 3,0,0; why 4,0,0", "overpopulation"));
    BOOST_TEST(says("load block; set mutation 2; set mutant-survive 2; step 3; why 0,0",
                    "leaves a spore"));
    BOOST_TEST(says("step; why 1,0", "spore birth"));
}

BOOST_AUTO_TEST_CASE(a_script_s_edits_land_at_once_anywhere_in_the_world)
{
    constexpr Coord far = 1'000'000'000'000'000'000;
    run("place 3o$o! 1e18,-1e18; select all; rotate; flip vertical; cut; paste 4,2,3");
    BOOST_TEST(cells() == pattern_from({".O", ".O", "OO"}, {2, 3}));
    run("undo; undo; undo; undo");
    BOOST_TEST(cells() == pattern_from({"OOO", "O.."}, {far, -far}));
    run("clear; select 0,0 9,4; fill 100; select 1,1 8,3; erase; draw 1,2 8,2");
    BOOST_TEST(cells().population() == 34U);
    BOOST_TEST(!own.failed());
}

BOOST_AUTO_TEST_CASE(a_failed_load_or_save_leaves_the_game_as_it_was)
{
    const Scratch scratch;
    run("load Gosper Glider Gun");
    BOOST_TEST(says("load " + scratch.write("bad.rle", "x = 3, y = 3\n3?o!"), "line 2"));
    BOOST_TEST(says("load acron", "acorn"));
    BOOST_TEST(says("save " + scratch.path("no/folder.rle"), "No such file"));
    BOOST_TEST(cells().population() == 36U);
    BOOST_TEST(says("set mutation 2; step 4; save \"" + scratch.path("a; #b.rle") + '"', ".game"));
    BOOST_TEST(scratch.read("a; #b.rle").find("Gen=4") != std::string::npos);
}

BOOST_AUTO_TEST_CASE(source_goes_on_after_a_fault_and_will_not_run_itself)
{
    const Scratch scratch;
    const std::string path =
        scratch.write("script", "1,0,0\rbad\r\nsource " + scratch.path("script") + "\n2,0,0");
    BOOST_TEST(says("source " + path, "script: line 2, column 1: unknown command"));
    BOOST_TEST(said.find("line 3: " + path + " is already being run") != std::string::npos);
    BOOST_TEST(cells().population() == 2U);
}

BOOST_AUTO_TEST_CASE(a_script_in_utf_16_is_refused_with_the_remedy)
{
    using namespace std::string_view_literals;
    const Scratch scratch;
    BOOST_TEST(says("source " + scratch.write("script", "\xff\xfeq\0\r\0\n\0"sv), "as UTF-8"));
    BOOST_TEST(!own.quitting());
}

BOOST_AUTO_TEST_CASE(a_large_board_is_scaled_or_cropped_and_says_so)
{
    BOOST_TEST(says("random 1000x300 50 1; show", "scaled 1:16"));
    BOOST_TEST(says("zoom 0; show", "cropped"));
}

BOOST_AUTO_TEST_CASE(a_census_row_visits_each_of_its_objects_in_turn)
{
    BOOST_TEST(says("load r-pentomino; census", "8  xs4_33  block"));
    BOOST_TEST(says("visit 1", "block 1 of 8"));
    const Point first = own.scene().state.view.centre;
    BOOST_TEST(says("visit 1", "block 2 of 8"));
    BOOST_TEST(own.scene().state.view.centre != first);
    BOOST_TEST(game.world().generation == 1103U);
    BOOST_TEST(says("toggle 500,500; visit 1", "no list"));
}

BOOST_AUTO_TEST_CASE(tab_completes_commands_options_names_and_paths)
{
    const Scratch scratch;
    scratch.write("two words/one.rle", "o!");
    BOOST_TEST(complete("clear; clu").line == "clear; clusters ");
    BOOST_TEST(complete("set mutant").line == "set mutant-");
    BOOST_TEST(complete("set mutant").candidates.size() == 2U);
    BOOST_TEST(complete("set theme pa").line == "set theme paper ");
    BOOST_TEST(complete("place aco").line == "place acorn ");
    const std::string folder = complete("load " + scratch.path("tw")).line;
    BOOST_TEST(complete(folder).line == "load \"" + scratch.path("two words/one.rle") + "\" ");
}

BOOST_AUTO_TEST_CASE(notes_last_only_as_long_as_the_pattern_that_they_describe)
{
    BOOST_TEST(says("load copperhead; select all; cut; paste 9,9; info", "Copperhead"));
    BOOST_TEST(says("select all; rotate; 1,50,50; info", "Copperhead"));
    BOOST_TEST(says("select all; erase; place pulsar 0,0; info", "no name"));
    BOOST_TEST(says("load copperhead; select all; fill; info", "no name"));
    BOOST_TEST(says("load copperhead; select all; erase; paste 0,0; info", "no name"));
}

BOOST_AUTO_TEST_CASE(notes_in_latin_1_come_back_from_a_saved_game)
{
    const Scratch scratch;
    const std::string game_file = scratch.path("a.game");
    run("load " + scratch.write("a.rle", "#N Caf\xe9\n#C \xfc\n3o!") + "; save " + game_file);
    BOOST_TEST(says("clear; load " + game_file + "; info", "Caf\ufffd\n\ufffd"));
}

BOOST_AUTO_TEST_CASE(a_long_step_is_autosaved_on_its_way)
{
    const Scratch scratch;
    Transcript saving({scratch.folder(), std::chrono::milliseconds(0)});
    saving.own.boards().back()->begin();
    Control control;

    std::thread stepping(
        [&] { saving.own.execute("rule B34/S34:T200,200; random 50 1; step 1e15", {{&control}}); });
    const bool saved = eventually([&] {
        const auto files = AutosaveFolder(scratch.folder(), 0).list();
        return !files.empty() && read_game(files[0].path, SIZE_MAX)->moment.world.generation > 0;
    });
    control.cancelled = true;
    stepping.join();
    BOOST_TEST(saved);
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace life
