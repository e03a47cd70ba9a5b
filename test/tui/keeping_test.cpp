// The promise: what the player made can be had back, however the game ends.

#include "life/game/storage/game_files.hpp"
#include "test/support/player.hpp"

#include <boost/test/unit_test.hpp>
#include <fmt/format.h>

#include <csignal>
#include <filesystem>
#include <random>

namespace life {
namespace {

namespace fs = std::filesystem;

std::vector<std::string> files_under(const std::string& folder, std::string_view extension)
{
    std::vector<std::string> paths;
    for (const auto& entry : fs::recursive_directory_iterator(folder)) {
        if (entry.path().extension() == extension) {
            paths.push_back(entry.path());
        }
    }
    return paths;
}

/// Runs the line, and waits until it is done.
bool completes(PtyPlayer& player, const std::string& line, int& serial)
{
    player.enter(line);
    player.enter(fmt::format("set bandwidth {}k", 1000 + ++serial));
    return player.sees(fmt::format("is now {}k", 1000 + serial));
}

Seat seat_for(bool plain)
{
    return {.arguments = plain ? std::vector<std::string>{"--plain"} : std::vector<std::string>{}};
}

bool is_ready(PtyPlayer& player) { return player.sees("START"); }

/// By quitting, by a signal or by hanging up.
void end_game(PtyPlayer& player, bool plain, unsigned way)
{
    if (way % 3 == 0) {
        player.type(plain ? "quit\r" : "\021y");
    } else if (way % 3 == 1) {
        player.signal(SIGTERM);
    } else {
        player.hang_up();
    }
}

/// The live cells of every moment of every autosave.
Pattern cells_within_reach(const std::string& folder)
{
    Pattern cells;
    for (const std::string& path : files_under(folder, ".game")) {
        const SavedHistory saved = read_history(path, {}).value();
        for (const TimelineEntry& entry : saved.timeline.entries) {
            cells = cells | entry.moment->world.cells.live();
        }
    }
    return cells;
}

/// What a player may do after drawing, short of undoing it.
constexpr auto upsets = std::to_array<const char*>(
    {"load glider", "clear", "random 9x9", "step 3", "back 2", "reset", "undo; redo",
     "select -2000,-2000 2000,2000; erase", "select 0,0 9,9; crop",
     "select 990,990 1100,1010; fill 1", "rule Seeds; step; toggle 0,0; rule Life", "resume",
     "resume 2", "puzzle 1", "leave"});

} // namespace

BOOST_AUTO_TEST_SUITE(keeping)

BOOST_AUTO_TEST_CASE(every_block_that_was_placed_survives_any_commands_and_any_endings)
{
    for (unsigned seed = 0; seed < 6; ++seed) {
        std::mt19937 random(seed);
        const bool plain = seed % 2 == 1;
        const Scratch state;
        std::vector<Point> blocks;
        std::string script;
        for (unsigned sitting = 0; sitting < 3; ++sitting) {
            Seat seat = seat_for(plain);
            seat.environment = {{"XDG_STATE_HOME", state.path("")}};
            PtyPlayer player(seat);
            BOOST_REQUIRE(is_ready(player));
            for (int serial = 0; serial < 12;) {
                const Point place{1000 + 10 * std::ssize(blocks), 1000};
                std::string line = random() % 4 == 0 ? "" : upsets[random() % upsets.size()];
                if (line.empty()) {
                    line = fmt::format("place block {},{}", place.x, place.y);
                    blocks.push_back(place);
                }
                script += line + "\n";
                BOOST_REQUIRE(completes(player, line, serial));
            }
            end_game(player, plain, seed + sitting);
            BOOST_REQUIRE(player.wait_for_exit() >= 0);
        }

        const Pattern kept = cells_within_reach(state.path(""));
        for (const Point block : blocks) {
            BOOST_TEST(kept.contains(block), "seed " << seed << " lost " << block.x << " in\n"
                                                     << script);
        }
    }
}

BOOST_AUTO_TEST_CASE(a_drawing_that_a_load_replaced_can_be_resumed_even_after_a_kill)
{
    PtyPlayer player;
    player.enter("draw 4,0,0 4,50,7");
    player.enter("load glider");
    BOOST_REQUIRE(player.sees("Loaded"));
    BOOST_REQUIRE(
        eventually([&] { return files_under(player.scratch().path(""), ".game").size() == 2; }));
    player.signal(SIGKILL);
    BOOST_TEST(
        (fs::status(player.scratch().path("state/life")).permissions() == fs::perms::owner_all));

    PtyPlayer next({.environment = {{"XDG_STATE_HOME", player.scratch().path("state")}}});
    next.enter("resume 2");
    BOOST_TEST(next.sees("Pop 51"));
}

BOOST_AUTO_TEST_CASE(a_hang_up_in_a_puzzle_keeps_the_try_and_the_player_s_own_board)
{
    PtyPlayer player;
    int serial = 0;
    BOOST_REQUIRE(completes(player, "draw 4,0,0 4,50,7; puzzle 1; draw 100,100 129,100", serial));
    player.hang_up();
    BOOST_REQUIRE(player.wait_for_exit() >= 0);

    PtyPlayer next({.environment = {{"XDG_STATE_HOME", player.scratch().path("state")}}});
    next.enter("resume");
    BOOST_TEST(next.sees("Pop 33"));
    next.enter("undo; undo");
    BOOST_TEST(next.sees("Pop 51"));
}

BOOST_AUTO_TEST_CASE(resuming_and_looking_push_no_game_out)
{
    const Scratch state;
    const auto play = [&](const std::string& line) {
        PtyPlayer player({.arguments = {"--plain", "-c", line + "; quit"},
                          .environment = {{"XDG_STATE_HOME", state.path("")}}});
        BOOST_REQUIRE(player.wait_for_exit() == 0);
    };
    play("load pulsar");
    play("1,7,7");
    for (int round = 0; round < 11; ++round) {
        play("resume; step");
    }
    BOOST_TEST(files_under(state.path(""), ".game").size() == 2U);
    for (int round = 0; round < 11; ++round) {
        play("load glider");
    }
    const auto files = files_under(state.path(""), ".game");
    BOOST_TEST(files.size() == 11U);
    BOOST_TEST(std::ranges::any_of(files, [](const std::string& path) {
        return read_game(path, SIZE_MAX)->moment.era->start.cells.live().contains({7, -8});
    }));
}

BOOST_AUTO_TEST_CASE(saving_asks_unless_the_file_is_this_board_s_own_and_unchanged)
{
    for (const bool plain : {false, true}) {
        Seat seat = seat_for(plain);
        seat.arguments.emplace_back("a.rle");
        seat.files = {{"a.rle", "3o!"}, {"b.rle", "2o$2o!"}};
        PtyPlayer player(seat);
        player.enter("load b.rle; undo; save b.rle; clear");
        BOOST_TEST(player.sees("b.rle exists. Overwrite it?"));
        player.type(plain ? "n\r" : "n");
        player.enter("save a.rle");
        BOOST_TEST(player.sees("Saved a.rle"));
        BOOST_TEST(player.scratch().read("a.rle").ends_with("3o!\n"));
        BOOST_TEST(player.scratch().read("b.rle") == "2o$2o!");

        player.scratch().write("a.rle", "o!");
        player.enter("save a.rle; load pulsar");
        BOOST_TEST(player.sees("changed by another program"));
        player.type(plain ? "y\r" : "y");
        BOOST_TEST(player.sees("Loaded Pulsar"));
        BOOST_TEST(player.scratch().read("a.rle").ends_with("3o!\n"));
    }
}

BOOST_AUTO_TEST_CASE(a_signal_saves_the_game_while_a_command_waits_on_a_pipe)
{
    for (const bool plain : {false, true}) {
        for (const std::string command : {"load", "source", "save"}) {
            PtyPlayer player(seat_for(plain));
            player.scratch().pipe("pipe");
            player.enter("draw 0,0 8,0; " + command + " pipe");
            BOOST_REQUIRE(player.sees(plain ? "working" : "Esc cancel"));
            player.signal(SIGTERM);
            BOOST_TEST(player.wait_for_exit() >= 0);
            const auto files = files_under(player.scratch().path(""), ".game");
            BOOST_REQUIRE(files.size() == 1U);
            BOOST_TEST(open_world(files[0], {}).world.population() == 9U);
        }
    }
}

BOOST_AUTO_TEST_CASE(quitting_asks_if_a_replaced_drawing_could_not_be_autosaved)
{
    for (const bool plain : {false, true}) {
        Seat seat = seat_for(plain);
        seat.files = {{"state", "a file in the way"}};
        PtyPlayer player(seat);
        player.enter("1,0,0; load glider; quit");
        BOOST_TEST(player.sees("Your board would be lost"));
        player.type("y\r");
        BOOST_TEST(player.wait_for_exit() == 0);
        BOOST_TEST(player.bytes().find("life: warning: the game cannot be autosaved") !=
                   std::string::npos);
    }
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace life
