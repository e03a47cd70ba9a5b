#include "test/console/json_transcript.hpp"
#include "test/support/boards.hpp"
#include "test/support/scratch.hpp"
#include "test/support/transcript.hpp"

#include <nlohmann/json.hpp>

namespace life {
namespace {

/// Pieces float, as on the full screen.
struct Builder : Transcript {
    Builder() { heard_by = Audience::screen; }

    Cells floating() const { return own.scene().state.floating->cells; }
};

Pattern board_after_line(std::string_view line)
{
    Transcript transcript;
    transcript.run(line);
    return transcript.cells();
}

} // namespace

BOOST_AUTO_TEST_SUITE(building)

BOOST_AUTO_TEST_CASE(place_runs_the_pattern_and_then_turns_it)
{
    const auto placed = [](const std::string& pose) {
        return board_after_line("place bo$2bo$3o! 5,7 " + pose);
    };
    BOOST_TEST(placed("rot90") == pattern_from({"O..", "O.O", "OO."}, {5, 7}));
    BOOST_TEST(placed("rot180") == pattern_from({"OOO", "O..", ".O."}, {5, 7}));
    BOOST_TEST(placed("rot270") == pattern_from({".OO", "O.O", "..O"}, {5, 7}));
    BOOST_TEST(placed("flipx") == pattern_from({".O.", "O..", "OOO"}, {5, 7}));
    BOOST_TEST(placed("FLIPY") == pattern_from({"OOO", "..O", ".O."}, {5, 7}));
    BOOST_TEST(placed("rot90 flipx") == pattern_from({"..O", "O.O", ".OO"}, {5, 7}));
    BOOST_TEST(placed("+1") == pattern_from({"O.O", ".OO", ".O."}, {5, 7}));
    BOOST_TEST(placed("flipy +1") == pattern_from({".O.", ".OO", "O.O"}, {5, 7}));
    BOOST_TEST(placed("-3") == placed("+1"));
    BOOST_TEST(Transcript().says("place diehard 0,0 +200", "died out"));
}

BOOST_AUTO_TEST_CASE(paste_modes)
{
    const std::string start = "place 3o! 0,0; set paste ";
    BOOST_TEST(board_after_line(start + "or; place o2bo! 1,0") == pattern_from({"OOO.O"}));
    BOOST_TEST(board_after_line(start + "xor; place o2bo! 1,0") == pattern_from({"O.O.O"}));
    BOOST_TEST(board_after_line(start + "copy; place o2bo! 1,0") == pattern_from({"OO..O"}));
}

BOOST_FIXTURE_TEST_CASE(a_floating_piece_goes_back, Builder)
{
    run("place glider");
    const Pattern first = floating().live();
    run("evolve -4");
    BOOST_TEST(floating().live() == first.translated({-1, -1}));
    run("rotate; evolve 7; rotate left; evolve -3");
    BOOST_TEST(floating().live() == first);

    run("place r-pentomino");
    const Cells young = floating();
    run("evolve 30; evolve -30");
    BOOST_TEST((floating() == young));
    BOOST_TEST(says("evolve -1", "the cells are not a still life, an oscillator or a spaceship"));

    run("rule B2/S/C3; place brians-brain-ship");
    const Cells ship = floating();
    run("evolve -5");
    BOOST_TEST((floating().has_higher_states() && floating() != ship));
    run("evolve 5");
    BOOST_TEST((floating() == ship));
}

BOOST_FIXTURE_TEST_CASE(step_and_back_go_by_the_step, Transcript)
{
    run("load gosper; set step 30; step; step; step; back; step 1");
    BOOST_TEST(game.world().generation == 61);
    BOOST_TEST(says("set step 0", "from 1 to"));
}

BOOST_FIXTURE_TEST_CASE(each_command_of_seek_gives_its_objects, JsonTranscript)
{
    run("place glider 0,0; seek eater 9,9 2");
    const nlohmann::json outcomes = latest.at("outcomes");
    BOOST_REQUIRE(outcomes.size() > 10);
    BOOST_TEST(outcomes[0].at("summary") == "the glider is eaten");
    for (const nlohmann::json& outcome : outcomes) {
        run(outcome.at("command").get<std::string>() + "; census; undo");
        BOOST_TEST(latest.at("objects") == outcome.at("objects"));
    }
}

BOOST_FIXTURE_TEST_CASE(seek_leads_with_the_placement_that_closes_a_loop, JsonTranscript)
{
    run("place glider 0,0; place snark 4,4,2 rot90 flipx; place snark 3,23,38 flipx; "
        "place snark 3,63,10 rot270 flipx; seek snark -23,-19 0");
    const nlohmann::json first = latest.at("outcomes").at(0);
    BOOST_TEST(first.at("summary") == "an oscillator of period 552");
    BOOST_TEST(!first.contains("until"));
    run(first.at("command").get<std::string>() + "; identify");
    BOOST_TEST(latest.at("period") == 552);
}

BOOST_FIXTURE_TEST_CASE(seek_gives_the_generation_up_to_which_a_verdict_holds, JsonTranscript)
{
    run("load gosper; step 1000; seek block 1000000,1000000 0");
    const nlohmann::json only = latest.at("outcomes").at(0);
    const auto until = only.at("until").get<std::uint64_t>();
    BOOST_TEST((until > 3'999'800 && until < 4'000'000));
    BOOST_TEST(only.at("summary") == "up to generation " + count_text(until) + ": no contact");
    BOOST_TEST(latest.at("no_contact") == 0);
}

BOOST_FIXTURE_TEST_CASE(seek_says_what_it_cannot_do, Transcript)
{
    BOOST_TEST(says("seek block 0,0", "the board is empty"));
    run("place glider");
    BOOST_TEST(says("seek block 0,0 33", "a radius from 0 to 32"));
    BOOST_TEST(says("seek", "none is floating"));
    BOOST_TEST(says("seek brians-brain-ship 9,9", "two-state"));
    BOOST_TEST(says("seek block 90,0 1", "No outcome from 9 placements; 9 miss."));
}

BOOST_FIXTURE_TEST_CASE(find_lists_each_copy_and_keeps_to_states, JsonTranscript)
{
    run("place glider 0,0 +1; place glider 20,5 rot90; place block 9,9; find glider");
    BOOST_TEST(latest.at("found").size() == 2U);
    BOOST_TEST(latest["found"][1]["bbox"]["x"] == 20);
    run("visit 2");
    BOOST_TEST(own.scene().state.view.cursor == (Point{21, 6}));

    run("load brians-brain-ship; place 2o$2o! 50,50; find brians-brain-ship");
    BOOST_TEST(latest.at("found").size() == 1U);
}

BOOST_FIXTURE_TEST_CASE(markings_do_not_hide_objects, Builder)
{
    run("rule LifeHistory; place glider 0,0; step 20; goto 6,6");
    BOOST_TEST(says("find glider", "Found 1."));
    BOOST_TEST(says("track", "Tracking the glider"));
    BOOST_TEST(says("seek eater 14,14 2", "the glider is eaten"));
    run("select all; copy; paste; evolve -4");
    BOOST_TEST(floating().odd() == game.world().living().translated({-1, -1}));
    BOOST_TEST(floating().state_at({1, 0}) == 2U);
}

BOOST_FIXTURE_TEST_CASE(a_saved_game_keeps_marks_and_options, Transcript)
{
    const Scratch scratch;
    const std::string path = scratch.path("marked.game");
    run("place block; goto 70,-3; mark Out; mark gun 1,2; set step 46; set paste xor; save " +
        path);
    Transcript later;
    later.run("load " + path + "; goto gun; goto OUT");
    const ViewState state = later.own.scene().state;
    BOOST_TEST(state.view.cursor == (Point{70, -3}));
    BOOST_TEST((later.own.scene().settings == own.scene().settings));
    BOOST_TEST((later.own.scene().pace == own.scene().pace));
    BOOST_TEST(later.says("goto in", "or gun or out"));
    BOOST_TEST(later.says("mark gun none; mark out none; mark", "no marks"));
    BOOST_TEST(later.says("mark 1,0,0", "starts with a letter"));
}

BOOST_FIXTURE_TEST_CASE(track_moves_with_one_ship_until_it_is_gone, Transcript)
{
    run("place glider 0,0; place lwss 0,-50; place block 200,200; goto 1,1; track; step 400");
    BOOST_TEST(own.scene().state.view.centre == (Point{101, 101}));
    run("back 40");
    BOOST_TEST(own.scene().state.view.centre == (Point{91, 91}));
    run("step 3000");
    BOOST_TEST(!own.scene().state.tracking);
    BOOST_TEST(says("load gosper; track", "no spaceship"));
    run("load glider; track; random 20x20 90 seed");
    BOOST_TEST(!own.scene().state.tracking);
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace life
