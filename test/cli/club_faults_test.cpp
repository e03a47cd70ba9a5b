#include "test/cli/holds.hpp"
#include "test/cli/shared_park.hpp"

#include <boost/test/unit_test.hpp>
#include <filesystem>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace life {

BOOST_FIXTURE_TEST_SUITE(club_faults, SharedPark)

BOOST_AUTO_TEST_CASE(a_run_that_nobody_could_compute_leaves_a_board_that_can_be_joined)
{
    at_park("ann", "clear; rule R20,C0,M1,S200..700,B1..300,NM; toggle 0,0; speed max");
    run_sql("UPDATE boards SET latest = latest + 1");
    run_sql("INSERT INTO log SELECT id, latest, 0, 'start', '0', (unixepoch() - 9) * 1000, '' FROM "
            "boards");
    BOOST_TEST(status().at("generation") == 0);
    PtyPlayer bob(seat("bob", {"-c", "join park; START"}));
    BOOST_TEST_REQUIRE(bob.sees("running"));
    bob.enter("stop; leave; 1,0,0");
    BOOST_TEST(bob.sees("Gen 0  Pop 1 "));
}

BOOST_AUTO_TEST_CASE(a_step_is_never_replayed_on_an_edit_that_its_player_had_not_seen)
{
    // Each step that is posted finds that an edit has just been made.
    run_sql("CREATE TRIGGER race AFTER INSERT ON moments BEGIN UPDATE boards SET edited = latest + "
            "1; END");
    BOOST_TEST(holds(refusal("bob", "step"), "others keep changing"));
    BOOST_TEST(status().at("generation") == 0);
}

BOOST_AUTO_TEST_CASE(a_long_log_is_folded_into_snapshots)
{
    std::string script;
    for (int cell = 0; cell < 700; ++cell) {
        script += fmt::format("1,{},9\n", cell);
    }
    Resident bob(*this, "bob");
    BOOST_TEST(bob.gets("tab new", "Tab 3"));
    at_park("cy", script);
    BOOST_TEST(run_sql("SELECT count(*) FROM log")[0][0].number < 600);
    BOOST_TEST(bob.gets("tab 2; status", "Pop 704"));
}

BOOST_AUTO_TEST_CASE(each_limit_gives_a_refusal_and_changes_nothing)
{
    BOOST_TEST(holds(refusal("bob", "select 0,0 9999,9999; fill 100"), "4,000,000 cells"));
    BOOST_TEST(holds(play("bob", "random 5000x5000 5 1; share big").err, "2M"));
    std::string shares;
    for (int board = 0; board < 10; ++board) {
        shares += fmt::format("share b{}; leave\n", board);
    }
    BOOST_TEST(holds(play("ann", shares).err, "may share 10 boards"));
    run_sql("REPLACE INTO rates VALUES ('bob', (unixepoch() + 100) * 1000)");
    BOOST_TEST(holds(refusal("bob", "1,9,9"), "too many changes"));
    run_sql(
        "WITH RECURSIVE n(i) AS (SELECT 1 UNION SELECT i + 1 FROM n WHERE i < 90)"
        " INSERT INTO boards (name, owner, locked) SELECT 'x' || i, iif(i = 5, 'guest.9', 'x'), 0"
        " FROM n");
    BOOST_TEST(play("cy", "share takes-a-nameless-guests-place").status == 0);
    BOOST_TEST(holds(play("cy", "share one-more").err, "100 boards"));
    BOOST_TEST(population() == 4);
}

BOOST_AUTO_TEST_CASE(private_play_goes_on_when_the_club_cannot_be_used)
{
    const auto check = [&](const Finished& run, std::string_view message) {
        BOOST_TEST(holds(run.err, message), run.err);
        BOOST_TEST(holds(run.out, R"("solved":true)"));
    };
    const std::string script = "join park\npuzzle corner; 4,0,0; check";
    run_sql("UPDATE snapshots SET state = substr(state, 1, 60)");
    check(play("bob", script), "this board is damaged");
    check(run_program({"prlimit", "--fsize=2000", life_program(), "--json", "--club", path()},
                      {.input = script}),
          "disk");
    run_sql("PRAGMA user_version = 2");
    check(play("bob", script), "needs a newer life");
    add("club.db", std::string(9000, 'x'));
    check(play("bob", script), "database is damaged");
    BOOST_TEST(host().read("club/club.db") == std::string(9000, 'x'));
    check(run_life({"--json", "--club", path() + "/club.db"}, {.input = script}),
          "Not a directory");
}

BOOST_AUTO_TEST_CASE(no_edit_is_shown_as_made_once_the_database_is_removed)
{
    Resident bob(*this, "bob");
    std::filesystem::remove(path() + "/club.db");
    BOOST_TEST(bob.gets("1,9,9", "has been removed"));
    BOOST_TEST(bob.gets("status", "Pop 4"));
}

BOOST_AUTO_TEST_CASE(a_guest_plays_in_the_club_but_cannot_reach_its_files)
{
    add("secret.txt", "x = 1, y = 1\no!");
    const Finished run =
        play("bob", fmt::format("join park; 1,9,9\nload {0}/secret.txt\nsave {0}/club.db", path()),
             {"--guest"});
    BOOST_TEST(holds(run.err, "cannot read"));
    BOOST_TEST(holds(run.err, "cannot write"));
    BOOST_TEST(population() == 5);
    BOOST_TEST(holds(run_life({"--guest", "--json", "--club", path(), "-c", "who"}).out,
                     R"({"name":"guest.)"));
}

BOOST_AUTO_TEST_CASE(the_clubs_files_are_for_whoever_may_write_in_its_folder)
{
    using std::filesystem::perms;
    const ClubFolder open;
    std::filesystem::permissions(open.path(), perms::owner_all | perms::group_all);
    open.play("ann", "share a");
    for (const auto& file : std::filesystem::directory_iterator(open.path())) {
        BOOST_TEST(static_cast<int>(file.status().permissions()) == 0660, file.path());
    }
}

BOOST_AUTO_TEST_CASE(an_idle_club_wakes_nobody)
{
    const Resident cy(*this, "cy");
    PtyPlayer bob(seat("bob", {"-c", "join park; speed 64; START 3"}));
    BOOST_TEST_REQUIRE(bob.sees("Gen 3"));
    BOOST_TEST(bob.until([&] {
        const std::uint64_t before = wakings_of(bob.process_id());
        bob.watch(std::chrono::milliseconds(1100));
        return wakings_of(bob.process_id()) == before;
    }));
}

BOOST_AUTO_TEST_CASE(a_player_who_is_out_of_memory_holds_up_nobody)
{
    at_park("ann", "random 2000x2000 40 1");
    const Finished starved = play("bob", "join park; step 1e6", {"--memory", "1M"});
    BOOST_TEST(starved.status == 1);
    at_park("cy", "step");
    BOOST_TEST(status().at("generation") == 1);
}

BOOST_AUTO_TEST_CASE(a_database_of_version_1_opens_whole)
{
    const ClubFolder old;
    std::filesystem::copy_file("test/data/version-1.club.db", old.path() + "/club.db");
    std::filesystem::copy_file("test/data/version-1.puzzle", old.path() + "/sow.puzzle");
    const Finished run =
        old.play("ann", "who; scores sow; join park; status; restore 2; status; duel with bob");
    BOOST_TEST(run.err == "");
    for (const char* expected :
         {R"({"name":"class","owner":"bob","locked":true,)",
          R"({"scores":[{"player":"bob","score":4,)", R"("generation":10,"population":9,)",
          R"("generation":0,"population":5,)", R"("moves":1,)"}) {
        BOOST_TEST(holds(run.out, expected), expected << " in " << run.out);
    }
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace life
