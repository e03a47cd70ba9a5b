// The real program at its memory limit, under ulimit, and cancelled in the middle of huge work.

#include "life/game/storage/game_files.hpp"
#include "test/support/player.hpp"
#include "test/support/process.hpp"
#include "test/support/refusals.hpp"

#include <boost/test/unit_test.hpp>
#include <fmt/format.h>

#include <csignal>
#include <filesystem>
#include <random>

namespace life {
namespace {

/// Runs it with a limit of 32M, and checks its peak.
Finished run_within_limit(std::vector<std::string> arguments, const Launch& launch = {})
{
    arguments.insert(arguments.end(), {"--memory", "32M"});
    Finished done = run_life(arguments, launch);
    BOOST_TEST(done.peak_bytes <= (40U << 20) + 30'000'000);
    return done;
}

std::string cells_far_apart(int count, char separator)
{
    std::mt19937_64 random(1);
    std::string text;
    for (int i = 0; i < count; ++i) {
        text += fmt::format("4,{},{}{}", random() >> 14, random() >> 14, separator);
    }
    return text + '\n';
}

/// A small file of 4^(level - 3) blocks, 8 cells apart.
std::string field_of_blocks(int level)
{
    std::string text = "[M2]\n**$**$\n";
    for (int node = 1; node + 3 <= level; ++node) {
        text += fmt::format("{1} {0} {0} {0} {0}\n", node, node + 3);
    }
    return text;
}

Seat under_ulimit(const std::string& limit, const std::string& options)
{
    return {.arguments = {"-c", fmt::format("ulimit {} && exec \"$0\" {}", limit, options),
                          life_program()},
            .width = 160,
            .program = "/bin/sh"};
}

} // namespace

// A sanitizer's own memory would count, so the limit steps aside there.
BOOST_AUTO_TEST_SUITE(memory_limit, *boost::unit_test::label("no_sanitizer"))

BOOST_AUTO_TEST_CASE(cells_typed_far_apart_are_refused_and_the_game_goes_on)
{
    for (const char separator : {' ', '\n'}) {
        const Finished done =
            run_within_limit({}, {cells_far_apart(separator == ' ' ? 30'000 : 9000, separator) +
                                  "clear\n1,0,0 4,0,0 4,0,1\nstep 2\nstatus\n"});
        BOOST_TEST(says(done.err.substr(0, 200), "memory limit of 32M"));
        BOOST_TEST(says(done.out, "Gen 2  Pop 3 "));
    }
}

BOOST_AUTO_TEST_CASE(analysis_is_refused_only_if_it_does_not_fit)
{
    const Scratch scratch;
    const std::string file = scratch.write("blocks.mc", field_of_blocks(13));
    const Finished done = run_within_limit({"census", file});
    BOOST_TEST(done.status == 1);
    BOOST_TEST(says(done.err, "memory limit of 32M"));
    BOOST_TEST(says(run_within_limit({"identify", file}).out, "till life"));
}

BOOST_AUTO_TEST_CASE(a_game_that_outgrows_the_limit_stops_at_a_true_generation)
{
    const std::string soup = "set rule Seeds; random 3000x3000 20 a; set mutation 3\n";
    const Finished done = run_within_limit({"--json"}, {soup + "step 100000\nstatus\n"});
    const std::string words = "memory limit of 32M (see --memory); the game stops at generation ";
    const std::string all = done.out + done.err;
    BOOST_REQUIRE(says(all, words));
    const int generation = std::stoi(all.substr(all.find(words) + words.size()));
    BOOST_TEST(generation > 0);
    const Finished free =
        run_life({"--json"}, {fmt::format("{}step {}\nstatus\n", soup, generation)});
    BOOST_TEST(says(done.out, free.out.substr(free.out.rfind('\n', free.out.size() - 2) + 1)));
}

BOOST_AUTO_TEST_CASE(a_report_leaves_out_only_what_does_not_fit)
{
    const Finished done = run_within_limit({}, {"random 8000x8000 1 a\nend\n"});
    BOOST_TEST(done.err == "");
    BOOST_TEST(says(done.out, "Not counted"));
    BOOST_TEST(says(done.out, "Fullest boards"));
}

BOOST_AUTO_TEST_CASE(engines_and_history_give_way_to_new_work)
{
    std::string script;
    for (const char* seed : {"a", "b", "c"}) {
        script += fmt::format("random 4500x4500 50 {}; step 2; select all; rotate; flip\n", seed);
    }
    script += "status\n";
    const Finished done = run_within_limit({}, {script});
    BOOST_TEST(done.err == "");
    BOOST_TEST(done.out == run_life({}, {script}).out);
}

BOOST_AUTO_TEST_CASE(undo_keeps_notes_and_rules_within_its_budget)
{
    const Scratch scratch;
    std::string notes;
    for (int i = 0; i < 500; ++i) {
        notes += fmt::format("#C {:-<1000}\n", i);
    }
    const std::string wordy = scratch.write("wordy.rle", notes + "3o!");
    std::string comments = "load glider\n";
    std::string loads;
    std::string rules = comments;
    for (int i = 0; i < 10'000; ++i) {
        comments += fmt::format("comment {:-<80}\n", i);
    }
    for (int i = 0; i < 400; ++i) {
        loads += "load " + wordy + '\n';
        rules += fmt::format("rule R{},C0,M0,S2..3,B3..3,NM\n", 300 + i % 2);
    }
    for (const std::string& script : {comments, loads, rules}) {
        const Finished done = run_life({"--memory", "32M"}, {script + "undo\nundo\n"});
        // Without the budget, memory would run short and undo give way, far above this.
        BOOST_TEST(done.peak_bytes < 32U << 20);
        BOOST_TEST(done.err.substr(0, 200) == "");
    }
}

BOOST_AUTO_TEST_CASE(hashlife_forgets_results_to_leave_room_for_the_board)
{
    const Launch launch{"random 4000x4000 50 a; select all; copy; random 700x700 50 b\nstep "
                        "4000\nback 100\nstatus\n"};
    const Finished done = run_within_limit({"--engine", "hash"}, launch);
    BOOST_TEST(done.err == "");
    BOOST_TEST(done.out == run_life({"--engine", "tile"}, launch).out);
}

BOOST_AUTO_TEST_CASE(the_solver_stops_at_the_limit_and_leaves_the_game_its_undo_and_its_memory)
{
    const Finished done = run_within_limit(
        {"--json"},
        {"load glider\nrandom 80x80 30 a\nstep 9\nparent\nparent 2\nundo\nundo\nparent\n"});
    BOOST_TEST(says(done.err, "line 4: the search would need more than the memory limit of 32M"));
    BOOST_TEST(says(done.err, "line 5: the search"));
    BOOST_TEST(says(done.out, R"("solution":"found")"));
}

BOOST_AUTO_TEST_CASE(the_default_is_half_of_ulimit_v)
{
    const Finished done = run_program(
        {"sh", "-c", "ulimit -v 409600 && exec \"$0\"", life_program()}, {"random 99999x99999\n"});
    BOOST_TEST(says(done.err, "memory limit of 200M"));
}

BOOST_AUTO_TEST_CASE(a_run_that_exhausts_ulimit_v_leaves_a_game_to_play_and_to_resume)
{
    for (const std::string options : {"", "--plain", "--memory 8G", "--plain --memory 8G"}) {
        BOOST_TEST_CONTEXT("life " << options)
        {
            PtyPlayer player(under_ulimit("-v 200000", options));
            BOOST_REQUIRE(player.sees("START"));
            player.enter(
                "set rule Seeds; random 5500x5500 20 a; set mutation 9; speed max; START 1e6");
            BOOST_REQUIRE(player.sees("the game stops at generation"));
            player.enter("4,9000,9000");
            player.enter("set bandwidth 1234k");
            BOOST_REQUIRE(player.sees("is now 1234k"));
            player.signal(SIGTERM);
            // The line console's status says that a command failed.
            BOOST_TEST(player.wait_for_exit() == (options.starts_with("--plain") ? 1 : 0));
            const std::filesystem::directory_iterator saved(player.scratch().path("state/life"));
            BOOST_REQUIRE(saved != end(saved));
            BOOST_TEST(
                read_game(saved->path(), SIZE_MAX)->moment.world.cells.state_at({9000, 9000}) ==
                1U);
        }
    }
}

BOOST_AUTO_TEST_CASE(a_board_that_fills_ulimit_v_can_still_be_autosaved)
{
    PtyPlayer player(under_ulimit("-v 60000", "--memory 8G"));
    BOOST_REQUIRE(player.sees("START"));
    player.enter("random 2000x2000 1 a; select all; copy");
    for (int i = 1; i <= 100; ++i) {
        player.enter(fmt::format("paste 4,{},1", 2001 * i));
    }
    BOOST_REQUIRE(player.sees("memory"));
    player.signal(SIGTERM);
    BOOST_TEST(player.wait_for_exit() == 0);
    const std::filesystem::directory_iterator saved(player.scratch().path("state/life"));
    BOOST_REQUIRE(saved != end(saved));
    BOOST_TEST(read_game(saved->path(), SIZE_MAX)->moment.world.bounds()->width() > 20'000);
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_AUTO_TEST_SUITE(cancelling)

BOOST_AUTO_TEST_CASE(huge_work_is_cancelled_and_leaves_the_board_as_it_was)
{
    for (const char* command : {"random 100000x100000", "select all; fill"}) {
        BOOST_TEST_CONTEXT(command)
        {
            PtyPlayer player({.arguments = {"--plain", "--memory", "100G", "blocks.mc"},
                              .files = {{"blocks.mc", field_of_blocks(17)}}});
            BOOST_REQUIRE(player.sees("START"));
            player.enter(command);
            BOOST_REQUIRE(player.sees("working"));
            player.signal(SIGINT);
            BOOST_REQUIRE(player.sees("ancelled"));
            player.enter("status");
            BOOST_TEST(player.sees("Gen 0  Pop 1073741824"));
        }
    }
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace life
