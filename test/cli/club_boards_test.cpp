#include "test/cli/holds.hpp"
#include "test/support/club_folder.hpp"

#include <boost/test/unit_test.hpp>
#include <filesystem>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace life {
namespace {

struct SharedPark : ClubFolder {
    SharedPark() { BOOST_TEST_REQUIRE(play("ann", "place block 0,0; share park").status == 0); }

    /// Runs the commands at the board, and requires that they work.
    void at_park(const std::string& player, const std::string& commands) const
    {
        const Finished run = play(player, "join park\n" + commands);
        BOOST_TEST_REQUIRE(run.status == 0, run.err);
    }

    std::string refusal(const std::string& player, const std::string& commands) const
    {
        const Finished run = play(player, "join park\n" + commands);
        BOOST_TEST(run.status == 1, commands);
        return run.err;
    }

    nlohmann::json status() const
    {
        return nlohmann::json::parse(play("eve", "join park; status").out);
    }
    int population() const { return status().at("population"); }
};

/// A line console that stays at the board while others come and go.
class Resident {
public:
    Resident(const ClubFolder& club, const std::string& name)
        : player_(club.seat(name, {"--plain", "-c", "join park"}))
    {
        BOOST_TEST_REQUIRE(player_.sees("You joined"));
    }

    bool gets(const std::string& line, std::string_view reply)
    {
        const std::size_t before = player_.bytes().size();
        player_.enter(line);
        return player_.until(
            [&] { return player_.bytes().find(reply, before) != std::string::npos; }, reply);
    }

private:
    PtyPlayer player_;
};

} // namespace

BOOST_FIXTURE_TEST_SUITE(club_boards, SharedPark)

BOOST_AUTO_TEST_CASE(without_the_flag_nothing_of_a_club_is_seen)
{
    BOOST_TEST(!holds(run_life({}, {.input = "help\nmenu\n"}).out, "club"));
    BOOST_TEST(!holds(run_life({}, {.input = "joim\n"}).err, "join"));
    BOOST_TEST(holds(play("ann", "help").out, "share NAME"));
    for (const char* line :
         {"share a", "join a", "who", "scores", "duel with bob", "watch", "restore"}) {
        BOOST_TEST(holds(run_life({}, {.input = line}).err, "--club"), line);
    }
}

BOOST_AUTO_TEST_CASE(a_board_outlives_its_players_and_who_lists_both)
{
    const Resident bob(*this, "bob");
    play("cy", "share class locked");
    BOOST_TEST(play("dee", "who").out ==
               R"({"players":[{"name":"bob"},{"name":"dee"}],"boards":[)"
               R"({"name":"class","owner":"cy","locked":true,"players":[]},)"
               R"({"name":"park","owner":"ann","locked":false,"players":["bob"]}]})"
               "\n");
    BOOST_TEST(population() == 4);
    BOOST_TEST(holds(play("dee", "share PARK").err, "already"));
    BOOST_TEST(holds(play("dee", "join prak").err, "did you mean park?"));
    BOOST_TEST(holds(play("dee", "share locked").err, "name first"));
    BOOST_TEST(holds(play("dee", "share ../x").err, "letters, digits"));
}

BOOST_AUTO_TEST_CASE(each_command_first_catches_up)
{
    Resident bob(*this, "bob");
    at_park("cy", "place glider 20,20; step 8; speed 32");
    BOOST_TEST(bob.gets("status", "Gen 8  Pop 9"));
    BOOST_TEST(bob.gets("options", "32  "));
}

BOOST_AUTO_TEST_CASE(undo_takes_back_only_what_is_still_the_players_own)
{
    Resident bob(*this, "bob");
    BOOST_TEST(bob.gets("1,10,10 1,12,10 1,14,10; status", "Pop 7"));
    // One of bob's cells is drawn again by cy, and another killed.
    at_park("cy", "1,10,10 1,30,30; kill 1,12,10");
    BOOST_TEST(bob.gets("undo; status", "Pop 6"));
    BOOST_TEST(bob.gets("undo", "nothing of yours"));
    BOOST_TEST(bob.gets("redo; status", "Pop 7"));
    at_park("cy", "step");
    BOOST_TEST(bob.gets("undo", "has run on"));
    BOOST_TEST(bob.gets("step 5; undo; status", "Gen 1  Pop 4"));
    BOOST_TEST(bob.gets("step 5; status", "Gen 6"));
    at_park("cy", "place block 40,40");
    BOOST_TEST(bob.gets("undo", "others have changed"));
    BOOST_TEST(population() == 8);
}

BOOST_AUTO_TEST_CASE(undo_never_reaches_past_what_somebody_else_did_to_the_whole_board)
{
    Resident bob(*this, "bob");
    for (const auto& [own, others] :
         std::map<std::string, std::string>{{"step", "set mutation 50"},
                                            {"step 2", "name Lesson"},
                                            {"step 3", "step 100"},
                                            {"toggle 9,9", "clear; toggle 9,9"},
                                            {"select all; erase", "restore 1"}}) {
        BOOST_TEST(bob.gets(own + "; status", "B3/S23"));
        at_park("ann", others);
        const std::string before = play("eve", "join park; status; rle").out;
        BOOST_TEST(bob.gets("undo", "life: "));
        BOOST_TEST(play("eve", "join park; status; rle").out == before);
    }
}

BOOST_AUTO_TEST_CASE(undo_outlasts_a_visit_to_another_tab_and_takes_back_a_whole_run)
{
    at_park("ann", "toggle 9,9");
    at_park("bob", "toggle 9,9; tab 1; tab 2; undo");
    BOOST_TEST(population() == 5);
    at_park("bob", "place glider 20,20; START 3; undo");
    BOOST_TEST(status().at("generation") == 0);
    BOOST_TEST(holds(play("bob", "join park; leave; who").out, R"("players":[]})"));
}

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

BOOST_AUTO_TEST_CASE(only_the_owner_replaces_the_board_or_its_rule)
{
    at_park("bob", "step 2");
    for (const char* line :
         {"clear", "load glider", "random", "rule HighLife", "set mutation 3", "back", "reset",
          "name mine", "restore", "share park locked", "share park off"}) {
        BOOST_TEST(holds(refusal("bob", line), "only ann may"), line);
    }
    BOOST_TEST(status().at("generation") == 2);
    at_park("ann", "clear; undo; back; rule HighLife");
    BOOST_TEST(status().at("rule") == "B36/S23");
    BOOST_TEST(status().at("generation") == 1);
    BOOST_TEST(population() == 4);
}

BOOST_AUTO_TEST_CASE(a_locked_board_is_the_owners_alone_but_can_be_copied)
{
    Resident bob(*this, "bob");
    at_park("ann", "share park locked; 1,9,9");
    for (const char* line :
         {"1,5,5", "step", "START", "place glider", "select all; erase", "undo"}) {
        BOOST_TEST(holds(refusal("cy", line), "locked"), line);
    }
    BOOST_TEST(bob.gets("speed 3", "locked"));
    BOOST_TEST(bob.gets("tab copy; 1,7,7; status", "Pop 6"));
    BOOST_TEST(population() == 5);
    at_park("ann", "share park");
    at_park("cy", "1,5,5");
}

BOOST_AUTO_TEST_CASE(the_owner_can_go_back_to_before_any_amount_of_mischief)
{
    at_park("bob", "place glider 20,20");
    // That was an hour ago.
    run_sql("UPDATE moments SET time = time - 3600000");
    std::string mischief;
    for (int visit = 0; visit < 60; ++visit) {
        mischief += "select -9,-9 40,40; fill 50; leave; join park\n";
    }
    at_park("mal", mischief);
    const auto moments = nlohmann::json::parse(play("ann", "join park; restore").out).at("moments");
    BOOST_TEST_REQUIRE(moments.size() == 50U);
    BOOST_TEST(moments[49].at("player") == "bob");
    at_park("ann", "restore 49");
    BOOST_TEST(population() == 9);
}

BOOST_AUTO_TEST_CASE(leaving_closes_a_joined_tab_and_keeps_a_shared_one)
{
    BOOST_TEST(holds(play("bob", "1,0,0; join park; join park; leave; tab").out,
                     R"([{"name":"untitled","generation":0,"population":1,"current":true}])"));
    const Finished run =
        play("bob", "1,0,0; share own; 1,2,2; leave; 1,4,4; status; join own; status");
    BOOST_TEST(run.out.find(R"("population":3)") < run.out.find(R"("population":2)"));
    BOOST_TEST(holds(run.out, R"("population":2)"));
}

BOOST_AUTO_TEST_CASE(a_board_that_is_taken_away_stays_with_those_at_it)
{
    Resident bob(*this, "bob");
    BOOST_TEST(play("ann", "share park off").status == 0);
    BOOST_TEST(bob.gets("1,9,9; status", "Pop 5"));
    BOOST_TEST(holds(play("cy", "who").out, R"("boards":[])"));
}

BOOST_AUTO_TEST_CASE(lessons_and_duels_leave_a_shared_board_alone)
{
    for (const char* line : {"puzzle corner", "learn rules", "daily 2027-01-04", "duel easy 1"}) {
        at_park("ann", line);
        BOOST_TEST(population() == 4);
    }
    const std::string tabs = "1,0,0; join park; learn 1; join park; puzzle 1; leave; tab";
    BOOST_TEST(holds(play("bob", tabs).out,
                     R"("population":1,"current":true},{"name":"park","generation":0,)"
                     R"("population":4,"current":false}]})"));
    BOOST_TEST(holds(play("bob", "share only; puzzle 1; tab").out, R"({"name":"only",)"));
}

BOOST_AUTO_TEST_CASE(states_ages_and_rule_files_reach_the_others)
{
    for (const std::string start :
         {"load wireworld-clock", "load r-pentomino; set mutation 2", "load glider; rule history",
          "rule B3/S23:T20,20; random 20x20 40 1", "load brians-brain-ship", "load bosco"}) {
        const std::string changes = "step 7; toggle 0,0 3,3; select 1,1 2,6; erase; step 9";
        const std::string look = "\nselect none; status; rle";
        play("ann", fmt::format("join park; {}; {}", start, changes));
        BOOST_TEST(play("bob", "join park" + look).out ==
                       play("cy", fmt::format("{}; {}{}", start, changes, look)).out,
                   start);
        at_park("ann", "set mutation 0; load block; set board infinite");
    }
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

BOOST_AUTO_TEST_CASE(a_duel_goes_on_over_any_number_of_dropped_lines)
{
    const auto duel_in = [](const Finished& run) {
        const std::size_t last = run.out.rfind("{\"duel\"");
        BOOST_TEST_REQUIRE(last != std::string::npos, run.err);
        return nlohmann::json::parse(run.out.substr(last)).at("duel");
    };
    auto duel = duel_in(play("ann", "duel with bob"));
    std::string alone = "duel friend " + duel.at("seed").get<std::string>();
    BOOST_TEST(holds(play("bob", "duel with ann; toggle 0,0").err, "it is ann's move"));
    BOOST_TEST(holds(play("ann", "duel with bob; hint").err, "no hints"));
    BOOST_TEST(holds(play("ann", "duel with bob; retry").err, "goes on to its end"));
    std::array<std::string, 2> players{"ann", "bob"};
    for (int move = 0; !duel.contains("winner"); ++move, std::swap(players[0], players[1])) {
        const std::string flip = fmt::format("; toggle {},{}", move * 5 % 16 - 8, move % 10 - 5);
        duel = duel_in(play(players[0], "duel with " + players[1] + flip));
        alone += flip;
    }
    const auto expected = duel_in(play("cy", alone));
    const auto told = duel_in(play(players[0], "duel with " + players[1]));
    for (const char* key : {"moves", "cells", "winner"}) {
        BOOST_TEST(duel.at(key) == expected.at(key));
        BOOST_TEST(told.at(key) == expected.at(key));
    }
    BOOST_TEST(duel_in(play(players[0], "duel with " + players[1])).at("moves") == 0);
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
