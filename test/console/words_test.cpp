// What people type when they have read no manual.

#include "life/console/listings.hpp"
#include "life/console/options.hpp"
#include "life/console/parsing/phrases.hpp"
#include "test/support/boards.hpp"
#include "test/support/scratch.hpp"
#include "test/support/transcript.hpp"

namespace life {

BOOST_FIXTURE_TEST_SUITE(words, Transcript)

BOOST_AUTO_TEST_CASE(cells_may_have_brackets_spaces_or_a_full_stop)
{
    const Pattern expected = Pattern().with_cell({2, -4}).with_cell({0, 1});
    for (const std::string_view line :
         {"(1,2,3) (4,0,1)", "(1, 2, 3), (4, 0, 1).", "{1,2,3}{4,0,1}", "[1,2,3],[4,0,1]",
          "1,2,3] [4 0 1]", "1 2 3 4 0 1", "1 2 3; 4 0 1.", "1,2,3. 4,0,1.", "( 1 2 3 ) 4,0,1",
          "toggle (1,2,3); toggle 4 0 1", "toggle {2,-4}; place o! (0, 1)"}) {
        BOOST_TEST_INFO(line << ": " << run("clear; " + std::string(line)));
        BOOST_TEST(cells() == expected);
    }
    BOOST_TEST(run("(5,0,0)") == "expected a quadrant from 1 to 4, found '5'\n(5,0,0)\n ^\n");
    BOOST_TEST(says("1 2", "expected three numbers"));
    BOOST_TEST(says("1,0,0.5", "found '0.5'"));
}

BOOST_AUTO_TEST_CASE(brackets_in_a_file_s_name_are_left_alone)
{
    const Scratch scratch;
    run("place " + scratch.write("copy (1).rle", "3o!") + " (0,0)");
    BOOST_TEST(cells() == pattern_from({"OOO"}));
}

BOOST_AUTO_TEST_CASE(wrap_keeps_a_board_s_size_or_finds_one_that_holds_the_cells)
{
    BOOST_TEST(says("wrap", "30x16 torus"));
    BOOST_TEST(says("set board 9x7; set board torus", "9x7 torus"));
    BOOST_TEST(says("set board infinite; 2,40,0 4,0,20; torus", "86x46 torus"));
    BOOST_TEST(cells().population() == 2U);
}

BOOST_AUTO_TEST_CASE(the_obvious_words_do_the_obvious_things)
{
    run("load blinker; play 1; Go 2; start game 4; pause");
    BOOST_TEST(game.world().generation == 7U);
    run("restart");
    BOOST_TEST(game.world().generation == 0U);
    run("new game");
    BOOST_TEST(cells().empty());
    BOOST_TEST(says("theme ember", "theme is now ember"));
    BOOST_TEST(says("color-safe", "theme is now colour-safe"));
    BOOST_TEST(says("mutation on", "mutation is now 10"));
    BOOST_TEST(says("h", "Overpopulation"));
    BOOST_TEST(says("rules", "A dead cell with exactly 3"));
    BOOST_TEST(says("help quadrant", "3,0,0 | 4,0,0"));
    BOOST_TEST(says("help mutation", "spore"));
    BOOST_TEST(says("help pause", "stop"));
    BOOST_TEST(says("help spore", "mutant"));
    BOOST_TEST(says("help theme", "ember"));
    BOOST_TEST(says("help torus", "set board VALUE"));
    BOOST_TEST(says("help step", "Jump N ticks on"));
    BOOST_TEST(!own.failed());
    run("q");
    BOOST_TEST(own.quitting());
}

BOOST_AUTO_TEST_CASE(every_phrase_stands_for_a_command)
{
    for (const std::string& word : phrase_words()) {
        Statement words{{word}};
        replace_phrase(words, false);
        BOOST_TEST(find_command(words.front().text) != nullptr, word);
    }
}

BOOST_AUTO_TEST_CASE(suggestions_go_by_meaning)
{
    BOOST_TEST(says("puase", "did you mean pause?"));
    BOOST_TEST(says("pasue", "did you mean pause?"));
    BOOST_TEST(says("tutorail", "did you mean tutorial?"));
    BOOST_TEST(says("highlife", "did you mean rule highlife?"));
}

BOOST_AUTO_TEST_CASE(only_a_person_places_a_pattern_by_its_bare_name)
{
    BOOST_TEST(says("1,9,9; glider", "did you mean place glider?"));
    BOOST_TEST(cells().empty());
    heard_by = Audience::console;
    run("Gosper glider gun");
    BOOST_TEST(cells().population() == 36U);
    BOOST_TEST(says("pulsr", "did you mean pulsar?"));
}

BOOST_AUTO_TEST_CASE(changes_that_were_not_asked_for_are_told)
{
    const Scratch scratch;
    run("load " + scratch.write("a.rle", "x = 3, y = 1, rule = B36/S23:T9,8\n3o!"));
    BOOST_TEST(
        said.ends_with("The rule is now HighLife (B36/S23).\nThe board is now 9x8 torus.\n"));
    BOOST_TEST(says("load glider", "Life (B3/S23).\nThe board is now infinite."));
    BOOST_TEST(!says("load block", "is now"));
    heard_by = Audience::console;
    BOOST_TEST(says("set mutation 3", "is a mutant"));
    BOOST_TEST(!says("set mutation 4", "is a mutant"));
}

BOOST_AUTO_TEST_CASE(a_board_can_wrap)
{
    run("set board 8x8 torus; place glider -1,-1");
    const Pattern start = cells();
    run("step 32");
    BOOST_TEST(rule() == "B3/S23:T8,8");
    BOOST_TEST(cells() == start);
}

BOOST_AUTO_TEST_CASE(the_first_shelf_has_all_that_its_file_names)
{
    const Shelf first = library_shelves(builtin_patterns()).front();
    BOOST_TEST(first.title == "Start here");
    BOOST_TEST(first.entries.size() == 8U);
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace life
