#include "life/game/lessons/judge.hpp"
#include "life/system/files.hpp"
#include "life/world/editing.hpp"
#include "test/support/boards.hpp"
#include "test/support/refusals.hpp"
#include "test/support/scratch.hpp"

#include <boost/test/unit_test.hpp>

#include <thread>

namespace life {
namespace {

std::string puzzle_with(std::string_view lines, std::string_view rows = "| ---\n")
{
    return "#life puzzle 1\ntitle T\ndo It\n" + std::string(lines) + std::string(rows);
}

std::string fault_in(const std::string& text)
{
    return refusal_from([&] { read_exercise(text, "mine"); });
}

/// Of a board on which the player may put cells anywhere near the origin.
Verdict verdict_on(const Pattern& cells, const std::string& lines,
                   const EngineOptions& options = {}, const Budget& budget = {})
{
    std::string rows;
    for (int i = 0; i < 20; ++i) {
        rows += "| " + std::string(20, '-') + '\n';
    }
    const bool has_par = lines.find("par ") != std::string::npos;
    const ExerciseStep step =
        read_exercise(puzzle_with(lines + (has_par ? "\n" : "\npar 1 cells\n"), rows), "mine")
            .steps[0];
    return judge_step(step, with_cells(*step.board, cells), options, budget);
}

} // namespace

BOOST_AUTO_TEST_SUITE(exercises)

BOOST_AUTO_TEST_CASE(the_samples_of_version_1_are_read_and_are_the_documented_examples)
{
    const std::string manual = read_file("docs/lessons.md");
    const std::string lesson = read_file("test/data/version-1.lesson");
    const std::string puzzle = read_file("test/data/version-1.puzzle");
    // The manual leaves out the line that has the older name of `counts`.
    constexpr std::string_view older = "hints off\n";
    BOOST_TEST(says(manual, std::string(lesson).erase(lesson.find(older), older.size())));
    BOOST_TEST(says(manual, puzzle));
    const Exercise taught = read_exercise(lesson, "");
    BOOST_TEST_REQUIRE(taught.steps.size() == 3U);
    BOOST_TEST(taught.steps[0].board->cells.live() == pattern_from({"OOO"}, {-1, 0}));
    BOOST_TEST(find_answer(taught.steps[0], " Two. ")->right);
    BOOST_TEST(!find_answer(taught.steps[0], "3")->right);
    const ExerciseStep posed = read_exercise(puzzle, "").steps.at(0);
    BOOST_TEST(judge_step(posed, with_cells(*posed.board, posed.solution), {}).score == 4U);
}

BOOST_AUTO_TEST_CASE(a_file_from_a_windows_editor_reads_the_same)
{
    const std::string clean = read_file("test/data/version-1.puzzle");
    std::string crlf;
    for (const char byte : clean) {
        crlf += byte == '\n' ? "\r\n" : std::string(1, byte);
    }
    const Exercise expected = read_exercise(clean, "");
    const Exercise found = read_exercise("\xef\xbb\xbf" + crlf, "");
    BOOST_TEST(found.name == expected.name);
    BOOST_TEST(found.title == expected.title);
    BOOST_TEST(found.steps[0].area == expected.steps[0].area);
    BOOST_TEST(says(refusal_from([] { read_exercise("\xff\xfe#", ""); }), "save it as UTF-8"));
}

BOOST_AUTO_TEST_CASE(a_bad_file_names_its_line)
{
    const std::string lesson = "#life lesson 1\ntitle T\nstep\n| O\n";
    std::string many_steps = lesson + "say x\n";
    for (int i = 0; i < 100; ++i) {
        many_steps += "step\nsay x\n";
    }
    const std::vector<std::array<std::string, 3>> cases{
        {"", "line 1", "not a lesson or a puzzle"},
        {"#life puzzle 2\n", "line 1", "needs a newer life"},
        {puzzle_with("source /tmp/x\n"), "line 4", "unknown keyword"},
        {puzzle_with("goal win\n"), "line 4", "expected empty, still"},
        {puzzle_with("goal period 1\n"), "line 4", "from 2 to 100"},
        {puzzle_with("goal object cat\n"), "line 4", "the name of an object"},
        {puzzle_with("\nwithin 10001\n"), "line 5", "from 0 to 10000"},
        {puzzle_with("cells 3 4\n"), "line 4", "the end of the line"},
        {puzzle_with("cells 3\ncells 4\n"), "line 5", "already has"},
        {puzzle_with("mark 5,0,0\n"), "line 4", "a cell such as"},
        {puzzle_with("rule ../x.rule\n"), "line 4", ""},
        {puzzle_with("| --\n"), "line 5", "as in the first row"},
        {puzzle_with("| -?-\n"), "line 4, column 4", "one of"},
        {puzzle_with("| " + std::string(65, '-') + '\n'), "line 4", "at most 64x64"},
        {puzzle_with("say " + std::string(401, 'a') + '\n'), "line 4", "longer than 400"},
        {puzzle_with("goal still\n"), "line 1", "a 'par' line"},
        {puzzle_with("goal marked\npar 1 cells\n"), "line 1", "a 'mark' line"},
        {puzzle_with("goal still\npar 1 cells\nrule B3/S23:P3,3\n", "| ----\n"), "line 1",
         "fits its rule's board"},
        {lesson + "ask Why?\nwrong 1: No.\n", "line 3", "a 'right' line"},
        {lesson + "ask Why?\nright 1\n", "line 6", "a colon"},
        {lesson + "ask Why?\ngoal still\n", "line 6", "just one of"},
        {many_steps, "line 204", "at most 100 steps"},
    };
    for (const auto& [text, place, words] : cases) {
        BOOST_TEST(says(fault_in(text), "mine: " + place));
        BOOST_TEST(says(fault_in(text), words));
    }
}

BOOST_AUTO_TEST_CASE(text_from_a_file_has_no_control_codes)
{
    const Exercise read =
        read_exercise(puzzle_with("goal still\npar 1 cells\nsay a\033[2Jb\a\xc2\x9b\n"), "");
    BOOST_TEST(read.steps[0].paragraphs.at(0).find_first_of("\033\a\x9b") == std::string::npos);
}

BOOST_AUTO_TEST_CASE(each_goal_takes_one_board_and_refuses_its_neighbour)
{
    const Pattern block = pattern_from({"OO", "OO"});
    const Pattern blinker = pattern_from({"OOO"});
    const Pattern glider = pattern_from({".O.", "..O", "OOO"});
    const Pattern diagonal = pattern_from({"O..", ".O.", "..O"});
    const std::vector<std::tuple<std::string, Pattern, Pattern>> cases{
        {"goal empty\nwithin 2", diagonal, blinker},
        {"goal empty\nwithin 1", pattern_from({"OO"}), diagonal},
        {"goal still", block, {}},
        {"goal period 2", blinker, block},
        {"goal moves", glider, blinker},
        {"goal population 3 4", block, glider},
        {"goal joined", diagonal, pattern_from({"O.O"})},
        {"goal object block", block, pattern_from({".O.", "O.O", ".O."})},
        {"goal added glider", glider, block},
        {"goal marked\nmark 4,0,0 4,1,0 4,2,0\nat 2", blinker,
         blinker | pattern_from({"OO", "OO"}, {5, 5})},
        {"goal covers\nmark 4,0,0\nat 1", block, blinker},
        {"goal lasts 2", diagonal, pattern_from({"OO"})},
    };
    for (const auto& [lines, good, bad] : cases) {
        BOOST_TEST(verdict_on(good, lines).solved, lines);
        const Verdict refused = verdict_on(bad, lines);
        BOOST_TEST((!refused.solved && !refused.reason.empty()), lines);
    }
    BOOST_TEST(!verdict_on(blinker, "goal period 4").solved);
    BOOST_TEST(verdict_on(diagonal, "goal empty\nwithin 9\npar 1 ticks").score == 2U);
    BOOST_TEST(
        verdict_on(pattern_from({".OO", "OO.", ".O."}), "goal lasts 9\npar 1 lifetime").score ==
        1103U);
}

BOOST_AUTO_TEST_CASE(judging_can_be_cancelled_and_keeps_to_the_memory_limit)
{
    const Pattern seed = pattern_from({".OO", "OO.", ".O."});
    const std::string explosive = "rule B1/S012345678\ngoal empty\nat 10000";
    Control control;
    control.cancelled = true;
    BOOST_CHECK_THROW(verdict_on(seed, explosive, {}, {&control}), Cancelled);
    BOOST_TEST(says(refusal_from([&] { verdict_on(seed, explosive, {.memory_limit = 1 << 20}); }),
                    "memory"));
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace life
