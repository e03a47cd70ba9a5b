#include "life/analysis/objects/object_at.hpp"
#include "life/format/pattern_file.hpp"
#include "test/support/boards.hpp"
#include "test/support/scratch.hpp"
#include "test/support/transcript.hpp"

namespace life {

BOOST_FIXTURE_TEST_SUITE(selections, Transcript)

BOOST_AUTO_TEST_CASE(select_object_takes_all_of_an_oscillator_and_none_of_its_neighbours)
{
    run("place pulsar 0,0; place block 17,0; place queen-bee-shuttle 0,18; place blinker 0,-5");
    BOOST_TEST(says("select object 2,0", "Selected the pulsar: 13x13, 48 cells."));
    BOOST_TEST(says("select object 19,2", "Selected the block: 2x2, 4 cells."));
    BOOST_TEST(says("select object 0,21; identify", "period 30"));
    BOOST_TEST(says("select object 500,500", "there is no object near 4,500,500"));
}

BOOST_AUTO_TEST_CASE(a_second_select_object_adds_what_gliders_join_to_it)
{
    run("load gosper; place eater 4,11,12; step 300");
    const Rect whole = *cells().bounds();
    run("select object -18,0");
    BOOST_TEST(selection().width() == 36U);
    BOOST_TEST(selection().height() < 14U);
    run("select object -18,0");
    BOOST_TEST(selection() == whole);
}

BOOST_AUTO_TEST_CASE(select_object_takes_a_wire_of_any_length_whole)
{
    const Scratch scratch;
    run("load " + scratch.write("a.rle", "#CXRLE Pos=0,0\nx = 0, y = 0, rule = WireWorld\n"
                                         "BA4999C9$50000C!"));
    for (const char* cell : {"0,0", "2500,0", "5000,0"}) {
        BOOST_TEST(says(std::string("select none; select object ") + cell, "5001x1, 5,001 cells"));
    }
    BOOST_TEST(says("select object 9,9", "50000x1, 50,000 cells"));
}

BOOST_AUTO_TEST_CASE(select_object_follows_a_chain_of_parts_that_meet_only_later)
{
    // No two of these blinkers touch until they turn.
    std::string row;
    for (int i = 0; i < 500; ++i) {
        row += "o3b";
    }
    run("place " + row + '$' + row + '$' + row + "! 0,0; place block 9000,9000");
    BOOST_TEST(says("select object 0,0", "1997x3, 1,500 cells"));
}

BOOST_AUTO_TEST_CASE(select_object_crosses_joined_edges_and_no_others)
{
    const std::string halves = "; place o$o! 49,0; place o$o! -50,0; select object 49,0";
    BOOST_TEST(says("rule B3/S23:T100,100" + halves, "100x2, 4 cells"));
    BOOST_TEST(says("clear; select none; rule B3/S23:P100,100" + halves, "1x2, 2 cells"));
}

BOOST_AUTO_TEST_CASE(under_a_longer_range_cells_touch_from_further_apart)
{
    run("rule R3,C2,S1-9,B3; place o5bo5bo6bo! 0,0");
    BOOST_TEST(says("select object 0,0", "13x1, 3 cells"));
}

BOOST_AUTO_TEST_CASE(an_object_past_the_limit_is_refused_and_never_cut)
{
    run("load max; step 2^50");
    for (const char* command : {"select object 0,0", "goto 0,0; track"}) {
        BOOST_TEST(says(command, "the limit is 2,000,000 cells"));
        BOOST_TEST(!own.scene().state.selected());
    }
}

BOOST_AUTO_TEST_CASE(following_an_object_stops_when_it_is_cancelled)
{
    Control control{.cancelled = true};
    const World sea = world_of(Pattern::filled(Rect::centred(1 << 20, 1 << 20)));
    BOOST_CHECK_THROW(object_at(sea, {}, Streams::separate, {}, {&control}), Cancelled);
}

BOOST_AUTO_TEST_CASE(a_selection_shrinks_is_counted_and_crops)
{
    run("place glider 3,3; place block -20,20; select 0,0 9,9; select shrink");
    BOOST_TEST(says("status", "Selected 3x3 from 4,3,3, 5 cells"));
    BOOST_TEST(!says("census selection", "block"));
    BOOST_TEST(says("census", "block"));
    run("crop");
    BOOST_TEST(cells() == pattern_from({".O.", "..O", "OOO"}, {3, 3}));
    run("undo");
    BOOST_TEST(cells().population() == Count(9));
    BOOST_TEST(says("select 50,50 60,60; select shrink", "there are no cells in the selection"));
}

BOOST_AUTO_TEST_CASE(a_cropped_pattern_loses_the_credit_for_the_whole)
{
    BOOST_TEST(says("load gosper; select -18,-5 0,4; info", "Gosper"));
    BOOST_TEST(!says("crop; info", "Gosper"));
    BOOST_TEST(says("undo; info", "Gosper"));
}

BOOST_AUTO_TEST_CASE(rle_is_the_selection_alone_with_no_position_or_generation)
{
    run("place blinker -40,3; place block 20,20; step 2; select -50,0 0,9");
    BOOST_TEST(run("rle") == "x = 3, y = 1, rule = B3/S23\n3o!\n");
    BOOST_TEST(says("select none; rle", "x = 62, y = 19"));
    BOOST_TEST(says("clear; rle", "the board is empty"));
}

BOOST_AUTO_TEST_CASE(rle_of_a_bounded_board_keeps_each_cell_in_its_place)
{
    for (const std::string grid : {"P9,6", "T10,7", "T12,0"}) {
        const std::string text = run("clear; rule B3/S23:" + grid + "; 1,2,1 1,3,1 3,3,2; rle");
        BOOST_TEST(text.find("#CXRLE") == std::string::npos);
        BOOST_TEST(read_pattern(text).world.cells.live() == cells());
    }
}

BOOST_AUTO_TEST_CASE(export_writes_the_selection_and_leaves_the_board_its_own_file)
{
    const Scratch scratch;
    run("load gosper; place blinker 40,-40; select object 40,-40");
    BOOST_TEST(says("export " + scratch.path("a.rle"), "3x1, 3 cells"));
    BOOST_TEST(scratch.read("a.rle") == "x = 3, y = 1, rule = B3/S23\n3o!\n");
    BOOST_TEST(game.file().path.empty());
    BOOST_TEST(
        says("select 39,-38 43,-42; export " + scratch.path("a.gif"), "101x101 pixels, 2 frames"));
    heard_by = Audience::console;
    BOOST_TEST(says("export " + scratch.path("a.rle"), "Overwrite it?"));
}

BOOST_AUTO_TEST_CASE(notes_are_edited_undone_and_outlive_further_edits)
{
    run(R"(place block 0,0; name Two blocks; author Me; comment "One; #two"; comment [[ GPS 9 ]])");
    BOOST_TEST(
        says("place block 9,0; rle", "#N Two blocks\n#O Me\n#C One; #two\n#C [[ GPS 9 ]]\nx ="));
    run(R"(comment "")");
    BOOST_TEST(game.notes().comments.empty());
    run("undo");
    BOOST_TEST(game.notes().comments.size() == 2U);
    BOOST_TEST(says("name", "Two blocks"));
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace life
