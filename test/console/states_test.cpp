#include "test/support/transcript.hpp"

namespace life {

BOOST_FIXTURE_TEST_SUITE(drawing_states, Transcript)

BOOST_AUTO_TEST_CASE(every_way_to_draw_uses_the_pen)
{
    run("rule WireWorld; pen 3; draw 0,0 5,0; pen 2; 4,0,0; pen 1; toggle 1,0");
    run("pen 3; select 0,1 1,1; fill 100; select none");
    BOOST_TEST(says("rle", "BA4C$2C!"));
    BOOST_TEST(says("toggle 0,0; toggle 2,0; pen 0; draw 0,1 0,1; rle", "CA.3C$.C!"));
}

BOOST_AUTO_TEST_CASE(the_pen_is_chosen_by_name_in_turn_or_from_the_board)
{
    const auto pen = [&](std::string_view line) {
        run(line);
        return own.scene().state.pen(game.world().rule);
    };
    BOOST_TEST(pen("rule LifeHistory; pen Marked Dead") == 4U);
    BOOST_TEST(pen("4,0,0; pen bound") == 6U);
    BOOST_TEST(pen("pen next") == 0U);
    BOOST_TEST(pen("goto 0,0; pen here") == 4U);
    BOOST_TEST(says("pen", "4 marked dead  (the pen)"));
    BOOST_TEST(says("pen 7", "LifeHistory has states 0 to 6, and '7' is none of them"));
    BOOST_TEST(says("pen marked", "could be several"));
    BOOST_TEST(pen("rule Life") == 1U);
    BOOST_TEST(pen("clear; rule WireWorld; pen tail") == 2U);
    BOOST_TEST(pen("set board 9x9") == 2U);
    BOOST_TEST(pen("rule LifeHistory") == 1U);
}

BOOST_AUTO_TEST_CASE(toggling_a_dying_cell_erases_it_and_toggling_a_marking_gives_life)
{
    BOOST_TEST(says("rule /2/3; 4,0,0; step; toggle 0,0", "is now dead"));
    BOOST_TEST(says("rule LifeHistory; 4,0,0; step; toggle 0,0", "is now in state 1 (live)"));
}

BOOST_AUTO_TEST_CASE(turning_pasting_undo_and_back_keep_states)
{
    run("rule WireWorld; pen 3; draw 0,0 4,0; pen 2; 4,0,0; pen 1; 4,1,0");
    const Cells drawn = game.world().cells;
    run("select all; copy; flip horizontal; paste 0,2; select none");
    BOOST_TEST(says("rle", "3CAB2$BA3C!"));
    BOOST_TEST(says("step 3; back 2; rle", "2CABC2$CBA2C!"));
    run("undo; undo; undo; undo");
    BOOST_TEST((game.world().cells == drawn));
}

BOOST_AUTO_TEST_CASE(a_printed_board_and_its_legend_tell_states_apart)
{
    run("rule WireWorld; pen 3; draw 0,0 3,0; pen 2; 4,0,0; pen 1; 4,1,0");
    BOOST_TEST(says("show", ".2O33."));
    BOOST_TEST(says("help", "O 1 electron head  2 2 electron tail"));
}

BOOST_AUTO_TEST_CASE(why_explains_tables_markings_and_ranges)
{
    run("rule WireWorld; pen 3; draw 0,0 3,0; pen 1; 4,1,0");
    BOOST_TEST(says("why 2,0", "Next: state 1 (electron head)"));
    BOOST_TEST(says("why 2,0", "Neighbours past state 0: east 3, west 1."));
    run("clear; rule LifeHistory; pen 3; draw 0,0 2,0; pen 6; 4,1,2");
    BOOST_TEST(says("why 0,0", "underpopulation"));
    BOOST_TEST(says("why 0,0", "It will be in state 4 (marked dead)."));
    BOOST_TEST(says("why 1,-1", "reproduction"));
    BOOST_TEST(says("step; pen 1; 4,0,1; why 1,1", "Next: boundary"));
    run("clear; rule R3,C0,M0,S2..3,B3..3,NM:T9,9; pen 1; toggle -4,0 -3,0 -2,0");
    BOOST_TEST(says("why 4,0", "3 of 48 neighbours live"));
    BOOST_TEST(says("why 4,0", "reproduction"));
}

BOOST_AUTO_TEST_CASE(what_has_no_meaning_under_a_rule_says_so)
{
    for (const std::string other : {"WireWorld", "R3,C0,M0,S2..3,B3..3,NM"}) {
        run("clear; set hints off; rule " + other + "; 4,0,0");
        BOOST_TEST(says("set birth 2", "birth, min and max have no meaning under"));
        BOOST_TEST(says("set max 4", "birth, min and max have no meaning under"));
        BOOST_TEST(says("set mutation 5", "mutation has no meaning under"));
        BOOST_TEST(says("set hints on; show", "Counts have no meaning under this rule"));
    }
    BOOST_TEST(says("rule LifeHistory; set birth 4; status", "B4/S23History"));
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace life
