#include "life/system/files.hpp"
#include "test/cli/holds.hpp"
#include "test/support/club_folder.hpp"

#include <boost/test/unit_test.hpp>
#include <filesystem>
#include <fmt/format.h>
#include <nlohmann/json.hpp>
#include <regex>

namespace life {
namespace {

constexpr const char* four_cells = "puzzle sow; 3,1,0 3,0,0 4,0,0 4,1,0; check\n";
constexpr const char* five_cells = "puzzle sow; 3,1,0 3,0,0 4,0,0 4,1,0 2,5,1; check\n";
constexpr const char* whole_lesson = "\n2\nstep\nnext\n4,0,0\n";

std::string with_words(std::string text, const std::string& from, const std::string& to)
{
    return text.replace(text.find(from), from.size(), to);
}

struct TaughtClub : ClubFolder {
    const std::string puzzle = std::regex_replace(read_file("test/data/version-1.puzzle"),
                                                  std::regex(R"(\| (.*))"), "| ---$1---");
    const std::string lesson = read_file("test/data/version-1.lesson");

    TaughtClub()
    {
        add("01-sow.puzzle", puzzle);
        add("lessons/2-first.lesson", lesson);
        add("lessons/10-second.lesson", with_words(lesson, "The blinker", "Again"));
        add("patterns/line.rle", "x = 7, y = 1\n7o!\n");
    }

    nlohmann::json reply(const std::string& player, const std::string& script) const
    {
        const std::string out = play(player, script, {"--guest"}).out;
        return nlohmann::json::parse(out.substr(out.rfind('\n', out.size() - 2) + 1));
    }

    /// With each date as DATE.
    std::string csv() const
    {
        return std::regex_replace(run_life({"club", path()}).out,
                                  std::regex(R"(,\d{4}-\d\d-\d\d\n)"), ",DATE\n");
    }
};

} // namespace

BOOST_FIXTURE_TEST_SUITE(club_classes, TaughtClub)

BOOST_AUTO_TEST_CASE(the_clubs_own_come_first_for_a_guest)
{
    const auto lessons = reply("ann", "learn").at("lessons");
    BOOST_TEST(lessons[0].at("name") == "first");
    BOOST_TEST(lessons[1].at("name") == "second");
    BOOST_TEST(lessons[2].at("name") == "rules");
    BOOST_TEST(reply("ann", "puzzle").at("puzzles")[0].at("name") == "sow");
    BOOST_TEST(reply("ann", "puzzle 01-sow").at("puzzle") == "sow");
    BOOST_TEST(reply("ann", "library").at("library")[0].at("name") == "line");
    BOOST_TEST(reply("ann", "load line; place line 0,9; status").at("population") == 14);
}

BOOST_AUTO_TEST_CASE(a_lesson_leads_on_to_the_clubs_next_and_then_to_its_puzzles)
{
    BOOST_TEST(reply("ann", std::string("learn 1") + whole_lesson + "next").at("lesson") ==
               "second");
    BOOST_TEST(reply("ann", std::string("learn 2") + whole_lesson + "next").at("puzzle") == "sow");
}

BOOST_AUTO_TEST_CASE(scores_are_each_players_best_with_the_best_first)
{
    play("ann", five_cells);
    play("bob", std::string(four_cells) + five_cells);
    play("cy", "puzzle sow; 4,0,0; check");
    BOOST_TEST(play("dee", "scores sow").out ==
               R"({"scores":[{"player":"bob","score":4,"rank":1,"hints":0},)"
               R"({"player":"ann","score":5,"rank":2,"hints":0}]})"
               "\n");
    const Finished told = run_life(seat("eve").arguments, {.input = five_cells});
    BOOST_TEST(holds(std::regex_replace(told.out, std::regex("\n"), " "),
                     "you are joint 2nd of 3. Leaders: bob 4, ann 5, eve 5."));
    BOOST_TEST(reply("dee", "scores").at("scores").size() == 3U);
}

BOOST_AUTO_TEST_CASE(a_challenge_ranks_by_its_own_direction)
{
    for (const std::string day : {"2027-01-04", "2027-01-05", "2027-01-06", "2027-01-07"}) {
        const auto challenge = reply("ann", "daily " + day);
        std::vector<int> scores;
        for (const std::string player : {"ann", "bob", "cy"}) {
            const std::string cell = challenge.at("area")[3 * scores.size()];
            scores.push_back(
                reply(player, fmt::format("daily {}; toggle {}; check", day, cell)).at("score"));
        }
        std::ranges::sort(scores);
        if (challenge.at("wins") == "highest") {
            std::ranges::reverse(scores);
        }
        const auto ranked = reply("dee", "daily " + day + "; scores daily").at("scores");
        BOOST_TEST_REQUIRE(ranked.size() == scores.size());
        for (std::size_t i = 0; i < scores.size(); ++i) {
            BOOST_TEST(ranked[i].at("score") == scores[i]);
        }
    }
}

BOOST_AUTO_TEST_CASE(a_try_outside_the_rules_or_the_club_scores_nothing)
{
    host().write("ann/sow.puzzle", with_words(puzzle, "cells 5", "cells 6"));
    play("ann", "puzzle ./sow.puzzle; 3,1,0 3,0,0 4,0,0 4,1,0; check");
    play("ann", "puzzle sow; rule B3/S012345678; 2,0,0 1,0,0 3,1,0 4,1,0 3,0,1 4,0,1; check");
    BOOST_TEST(reply("ann", "scores sow").at("scores").empty());
}

BOOST_AUTO_TEST_CASE(the_teacher_gets_tries_clues_and_dates)
{
    play("ann", std::string("puzzle sow; hint; hint; check\n") + four_cells, {"--guest"});
    play("bob", std::string("learn first\n3\nhint") + whole_lesson + "puzzle corner; check");
    BOOST_TEST(csv() == "player,task,solved,score,tries,hints,date\n"
                        "ann,sow,true,4,2,2,DATE\n"
                        "bob,first,true,,2,1,DATE\n"
                        "bob,corner,false,,1,0,DATE\n");
    const auto first =
        nlohmann::json::parse(run_life({"club", path(), "--json"}).out).at("results")[0];
    BOOST_TEST(first == nlohmann::json({{"player", "ann"},
                                        {"task", "sow"},
                                        {"solved", true},
                                        {"score", 4},
                                        {"tries", 2},
                                        {"hints", 2},
                                        {"date", first.at("date")}}));
    PtyPlayer teacher({.arguments = {"club", path()}, .height = 40});
    BOOST_TEST(teacher.wait_for_exit() == 0);
    BOOST_TEST(teacher.shows("bob  done        2     1 "));
    BOOST_TEST(teacher.shows("ann  4           2     2 "));
}

BOOST_AUTO_TEST_CASE(names_stay_text_in_a_spreadsheet)
{
    add("=SUM(1,\"2\").puzzle", puzzle);
    for (const char* name : {"007", "TRUE", "mar-1", "maria"}) {
        play(name, "puzzle 2; check");
    }
    const std::string rest = ",\"'=SUM(1,\"\"2\"\")\",false,,1,0,DATE\n";
    BOOST_TEST(csv() == "player,task,solved,score,tries,hints,date\n'007" + rest + "'mar-1" + rest +
                            "maria" + rest + "'TRUE" + rest);
}

BOOST_AUTO_TEST_CASE(a_task_keeps_its_results_until_what_it_asks_is_changed)
{
    play("ann", four_cells, {"--guest"});
    std::filesystem::remove(path() + "/01-sow.puzzle");
    add("07-sow.puzzle", with_words(with_words(puzzle, "Sow a", "Plant a"), "straight", "flat"));
    BOOST_TEST(reply("bob", "scores sow").at("scores").size() == 1U);
    BOOST_TEST(reply("ann", "puzzle").at("puzzles")[0].at("solved") == true);
    add("07-sow.puzzle", with_words(puzzle, "cells 5", "cells 4"));
    BOOST_TEST(reply("bob", "scores sow").at("scores").empty());
    BOOST_TEST(holds(csv(), "ann,sow (earlier),true,4"));
}

BOOST_AUTO_TEST_CASE(a_bad_file_and_a_failing_solution_are_reported)
{
    BOOST_TEST(run_life({"club", path()}).err == "");
    add("wrong.puzzle", with_words(puzzle, "-****-", "-***--"));
    add("typo.lesson", with_words(lesson, "await", "awiat"));
    add("huge.rle", std::string(2 << 20, 'b'));
    const Finished report = run_life({"club", path()});
    for (const char* fault :
         {"'wrong' fails with its own solution", "typo.lesson: line 17", "huge.rle"}) {
        BOOST_TEST(holds(report.err, fault), fault << " in " << report.err);
    }
    BOOST_TEST(!std::filesystem::exists(path() + "/club.db"));
    BOOST_TEST(holds(play("ann", "puzzle wrong").err, "fails with its own solution"));
    BOOST_TEST(holds(play("ann", "learn").err, "typo.lesson"));
    BOOST_TEST(run_life({"club", path() + "/nowhere"}).status == 1);
}

BOOST_AUTO_TEST_CASE(a_named_guest_saves_and_loads_by_plain_name)
{
    play("ann", "load glider; step 3; save mine.game; load line; save line.rle", {"--guest"});
    BOOST_TEST(reply("ann", "load mine; status").at("generation") == 3);
    BOOST_TEST(play("bob", "load mine", {"--guest"}).status == 1);
    for (const std::string name :
         {"progress", "config", "autosave-1-1-001.game", "../x.rle", ".x"}) {
        BOOST_TEST(holds(play("ann", "save " + name, {"--guest"}).err, "plain names"), name);
    }
    std::string saves;
    for (int file = 0; file < 100; ++file) {
        saves += fmt::format("save {}.rle\n", file);
    }
    BOOST_TEST(holds(play("ann", saves, {"--guest"}).err, "100 files"));
    BOOST_TEST(play("ann", "save line.rle", {"--guest"}).status == 0);
    BOOST_TEST(host().read("club/patterns/line.rle") == "x = 7, y = 1\n7o!\n");
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace life
