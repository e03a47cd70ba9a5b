// What undo could bring back before the program ended, resume and undo bring back afterwards.

#include "life/core/text.hpp"
#include "life/game/storage/game_files.hpp"
#include "life/system/folders.hpp"
#include "test/support/scratch.hpp"
#include "test/support/transcript.hpp"

#include <boost/test/unit_test.hpp>
#include <fmt/format.h>

#include <cstdlib>
#include <random>

namespace life {
namespace {

/// One run of the program, which is autosaved when it ends.
struct Sitting : Transcript {
    explicit Sitting(const Scratch& state)
        : Transcript({state.path("life"), Autosaving::usual_delay})
    {
        own.boards().back()->begin();
    }
    ~Sitting() override { BOOST_TEST(own.autosave_now().value_or("") == ""); }

    /// A line for each moment that undo and redo reach, with a star on the present.
    std::vector<std::string> moments()
    {
        const auto moves = [&](const char* command) {
            return run(command).find("nothing") == std::string::npos;
        };
        std::size_t present = 0;
        while (moves("undo")) {
            ++present;
        }
        std::vector<std::string> lines;
        do {
            const World& world = game.world();
            const Notes notes = game.notes();
            lines.push_back(fmt::format(
                "{} {} {} {} {} {} {}{}", rule(), world.generation.to_string(), world.hash(),
                game.moment().era->start.hash(), notes.name, joined(notes.comments, "/"),
                game.records().graph.size() + game.records().top.size(),
                lines.size() == present ? "*" : ""));
        } while (moves("redo"));
        for (std::size_t place = lines.size() - 1; place > present; --place) {
            run("undo");
        }
        return lines;
    }
};

std::size_t count_autosaves(const Scratch& state) { return list_folder(state.path("life")).size(); }

} // namespace

BOOST_AUTO_TEST_SUITE(resuming)

BOOST_AUTO_TEST_CASE(
    undo_and_redo_reach_the_same_moments_after_any_commands_in_sitting_after_sitting)
{
    for (unsigned seed = 0; seed < 12; ++seed) {
        std::mt19937 random(seed);
        const Scratch state;
        const auto lines = std::to_array<std::string>({"draw -9,-9 9,3",
                                                       "place glider 4,4",
                                                       "toggle 1,1",
                                                       "step 5",
                                                       "back 3",
                                                       "reset",
                                                       "undo",
                                                       "undo; undo; undo",
                                                       "redo",
                                                       "clear",
                                                       "load acorn",
                                                       "random 9x9 50 a",
                                                       "select 0,0 5,5; crop",
                                                       "select -3,-3 8,8; fill 100",
                                                       "select -9,-9 0,0; erase",
                                                       "rule WireWorld; pen 3; draw 0,7 9,7; pen 1",
                                                       "rule Life",
                                                       "set mutation 2",
                                                       "set mutation 0",
                                                       "name Mine",
                                                       "comment more",
                                                       "comment \"\"",
                                                       "puzzle 1",
                                                       "learn 2",
                                                       "leave",
                                                       "resume",
                                                       "resume 2",
                                                       "save " + state.path("a.rle"),
                                                       "save " + state.path("a.cells"),
                                                       "load " + state.path("a.rle")});
        std::vector<std::string> before;
        std::string script;
        for (int round = 0; round < 4; ++round) {
            Sitting sitting(state);
            sitting.run(round == 0 ? "place block 0,0" : "resume");
            BOOST_TEST_INFO("seed " << seed << " after\n" << script);
            BOOST_TEST((round == 0 || sitting.moments() == before));
            for (int i = 0; i < 15; ++i) {
                const std::string& line = lines[random() % lines.size()];
                script += line + '\n';
                sitting.run(line);
            }
            sitting.run("place block 40,40; undo");
            before = sitting.moments();
        }
    }
}

BOOST_AUTO_TEST_CASE(a_circuit_comes_back_with_its_states_after_a_change_of_rule)
{
    const Scratch state;
    Sitting(state).run("rule WireWorld; pen 3; draw 0,0 9,0; rule Life; load glider");
    Sitting later(state);
    later.run("resume; undo; undo");
    BOOST_TEST(later.rule() == "WireWorld");
    BOOST_TEST(later.game.world().cells.in_state(3).population() == 10U);
}

BOOST_AUTO_TEST_CASE(back_passes_over_an_edit_of_an_earlier_sitting)
{
    const Scratch state;
    Sitting(state).run("load glider; step 8; place block 50,50; step 8");
    BOOST_TEST(Sitting(state).says("resume; back 12; status", "Gen 4  Pop 5 "));
}

BOOST_AUTO_TEST_CASE(resuming_keeps_the_sitting_s_own_drawing_for_undo_and_in_the_list)
{
    const Scratch state;
    Sitting(state).run("draw 0,0 10,0");
    Sitting(state).run("draw 0,0 20,0; resume");
    BOOST_TEST(count_autosaves(state) == 2U);
    Sitting last(state);
    BOOST_TEST(last.says("resume", "11 cells."));
    BOOST_TEST(last.says("undo; undo; status", "Pop 21 "));
    BOOST_TEST(last.says("resume 2", "21 cells."));
}

BOOST_AUTO_TEST_CASE(a_resumed_drawing_that_is_undone_and_then_replaced_stays_in_the_list)
{
    for (const std::string change : {"load acorn", "toggle 3,3", "learn 1"}) {
        const Scratch state;
        Sitting(state).run("draw 0,0 10,0");
        Sitting(state).run("resume; undo; " + change);
        BOOST_TEST(Sitting(state).says("resume 2", "11 cells."), change);
    }
}

BOOST_AUTO_TEST_CASE(autosaves_that_are_written_together_have_times_of_their_own)
{
    const Scratch state;
    Sitting(state).run("draw 0,0 5,0; clear; draw 0,0 6,0; clear; draw 0,0 7,0; load acorn");
    Sitting next(state);
    const std::vector<AutosaveFile> files = next.own.other_autosaves();
    BOOST_TEST(files.size() == 4U);
    const auto time_of = [](const AutosaveFile& file) { return file.stamp.modified; };
    BOOST_TEST((std::ranges::adjacent_find(files, {}, time_of) == files.end()));
    BOOST_TEST(next.says("resume", "7 cells."));
}

BOOST_AUTO_TEST_CASE(going_to_and_fro_between_two_games_does_not_copy_one_into_the_other)
{
    const Scratch state;
    Sitting(state).run("draw 0,0 10,0");
    Sitting(state).run("draw 0,0 20,0");
    Sitting sitting(state);
    for (int round = 0; round < 12; ++round) {
        BOOST_TEST(sitting.says("resume; step", "Resumed"));
    }
    BOOST_TEST(sitting.game.history()->timeline().entries.size() < 60U);
    sitting.own.autosave_now();
    BOOST_TEST(count_autosaves(state) == 2U);
}

BOOST_AUTO_TEST_CASE(running_an_earlier_drawing_leaves_the_later_one_in_the_list)
{
    const Scratch state;
    Sitting(state).run("draw 0,0 10,0; clear; draw 0,0 20,0");
    Sitting(state).run("resume; undo; undo; step");
    BOOST_TEST(Sitting(state).says("resume 2", "generation 0, 21 cells."));
}

BOOST_AUTO_TEST_CASE(a_board_is_listed_once_however_often_it_is_left)
{
    const Scratch state;
    Sitting(state).run("draw 0,0 10,0; load glider; undo; redo; undo; draw 0,1 10,1; load glider");
    for (int round = 0; round < 3; ++round) {
        Sitting(state).run("resume; undo; undo; redo; redo");
    }
    std::vector<Count> drawings;
    for (const FolderItem& item : list_folder(state.path("life"))) {
        if (item.name.ends_with("-unsaved.game")) {
            drawings.push_back(open_world(state.path("life/" + item.name), {}).world.population());
        }
    }
    BOOST_TEST(drawings == std::vector<Count>{22});
}

BOOST_AUTO_TEST_CASE(a_drawing_that_is_too_large_for_undo_stays_in_the_list)
{
    const Scratch state;
    Sitting(state).run("random 8000x8000 1 a; toggle 9000,0; load glider; load block; clear");
    Sitting later(state);
    later.run("resume 2");
    BOOST_TEST(later.cells().contains({9000, 0}));
}

BOOST_AUTO_TEST_CASE(autosaves_of_version_1_open_and_its_only_copies_outlast_any_number_of_new_ones)
{
    const Scratch state;
    const std::string old = read_file("test/data/version-1.game");
    for (const char* name : {"1-1.game", "1-2-001.game", "1-3-001-unsaved.game"}) {
        const std::string file = std::string("life/autosave-") + name;
        state.write(file, old);
        // The file system's coarse clock could make it seem older than the last sitting's file.
        set_modified_time(state.path(file), std::nullopt);
        BOOST_TEST(Sitting(state).says("resume", "generation 6, 10 cells"));
    }
    state.write("life/autosave-1-4-001-unsaved.game", old);
    for (int round = 0; round < 52; ++round) {
        Sitting(state).run("toggle 0,0");
        Sitting(state).run("load glider");
    }
    BOOST_TEST(state.read("life/autosave-1-4-001-unsaved.game") == old);
    BOOST_TEST(count_autosaves(state) == 61U);
}

BOOST_AUTO_TEST_CASE(a_damaged_autosave_is_named_and_changes_nothing)
{
    const Scratch state;
    const std::string cut = read_file("test/data/version-2.game").substr(0, 3000);
    state.write("life/autosave-1-1-001.game", cut);
    {
        Sitting sitting(state);
        BOOST_TEST(sitting.says("draw 0,0 10,0; resume", "autosave-1-1-001.game: line "));
        BOOST_TEST(sitting.cells().population() == 11U);
    }
    BOOST_TEST(state.read("life/autosave-1-1-001.game") == cut);
}

BOOST_AUTO_TEST_CASE(a_saved_game_has_no_history)
{
    const Scratch state;
    Sitting(state).run("comment secret; draw 0,0 10,0; load glider; save " + state.path("a.game"));
    BOOST_TEST(state.read("a.game").starts_with("#life game 3\n"));
    BOOST_TEST(state.read("a.game").find("secret") == std::string::npos);
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace life
