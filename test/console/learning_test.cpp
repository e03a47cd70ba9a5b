#include "life/console/learning/wording.hpp"
#include "life/core/quadrant.hpp"
#include "life/core/text.hpp"
#include "life/system/files.hpp"
#include "test/support/process.hpp"
#include "test/support/refusals.hpp"
#include "test/support/scratch.hpp"

#include <boost/test/unit_test.hpp>
#include <fmt/format.h>

namespace life {
namespace {

std::string toggles_for(const Pattern& cells)
{
    std::string lines;
    cells.for_each_cell([&](Point cell) { lines += "toggle " + quadrant_text(cell) + '\n'; });
    return lines;
}

/// What a player who knows types for a step.
std::string right_move(const ExerciseStep& step)
{
    switch (step.awaits) {
    case Awaits::answer:
        return std::ranges::find_if(step.answers, &Answer::right)->spellings.front() + '\n';
    case Awaits::choice:
        return fmt::format("{}\n", std::ranges::find_if(step.answers, &Answer::right) -
                                       step.answers.begin() + 1);
    case Awaits::generation:
        return "START\n";
    case Awaits::rule:
        return "rule " + step.wanted_rule.name() + '\n';
    case Awaits::mutation:
        return fmt::format("set mutation {}\n", step.wanted_number);
    default:
        return toggles_for(step.solution);
    }
}

/// Every wrong answer that the step knows, or an edit that is beside the point.
std::string wrong_moves(const ExerciseStep& step)
{
    std::string lines = step.asks() ? "99\nperhaps\n" : "toggle 1,40,40\nstep 200\n";
    for (const Answer& answer : step.answers) {
        lines += answer.right ? "" : answer.spellings.front() + '\n';
    }
    return lines;
}

struct Pupil {
    Scratch home;

    Finished type(const std::string& lines, std::vector<std::string> arguments = {"--json"}) const
    {
        return run_life(std::move(arguments), {.input = lines, .folder = home.folder()});
    }

    std::string last_reply(const std::string& lines) const
    {
        const Finished finished = type(lines);
        BOOST_TEST(finished.err == "");
        return std::string(split(trimmed(finished.out), '\n').back());
    }
};

} // namespace

BOOST_FIXTURE_TEST_SUITE(learning, Pupil)

BOOST_AUTO_TEST_CASE(every_lesson_plays_to_its_end_and_no_wrong_move_gets_past_a_step)
{
    const auto lessons = built_in_exercises(ExerciseKind::lesson);
    BOOST_TEST(lessons.size() >= 6U);
    for (const ExercisePtr& lesson : lessons) {
        BOOST_TEST_INFO_SCOPE(lesson->name);
        const auto listed = [&](bool solved) {
            return fmt::format(R"({{"name":"{}","title":"{}","solved":{}}})", lesson->name,
                               lesson->title, solved);
        };
        std::string lines = "learn again " + lesson->name + '\n';
        for (std::size_t i = 0; i < lesson->steps.size(); ++i) {
            const ExerciseStep& step = lesson->steps[i];
            if (step.awaits != Awaits::reading) {
                const std::string reply = last_reply(lines + wrong_moves(step) + "next\nretry\n");
                BOOST_TEST(says(reply, fmt::format(R"("step":{},"steps":{},"done":false)", i + 1,
                                                   lesson->steps.size())));
                BOOST_TEST(says(last_reply("learn\n"), listed(false)));
            }
            lines += right_move(step);
            if (i + 1 < lesson->steps.size() &&
                (lesson->steps[i + 1].board || step.awaits == Awaits::reading)) {
                lines += "next\n";
            }
        }
        BOOST_TEST(last_reply(lines + "check\n") == R"({"solved":true})");
        BOOST_TEST(says(last_reply("learn\n"), listed(true)));
    }
}

BOOST_AUTO_TEST_CASE(every_lesson_goes_on_in_another_game_from_each_step_with_the_same_board)
{
    for (const ExercisePtr& lesson : built_in_exercises(ExerciseKind::lesson)) {
        std::string lines = "learn again " + lesson->name + '\n';
        for (std::size_t i = 0; i < lesson->steps.size(); ++i) {
            BOOST_TEST_INFO_SCOPE(lesson->name << ", step " << i + 1);
            const ExerciseStep& step = lesson->steps[i];
            if (step.awaits != Awaits::reading) {
                const std::string resumed = "learn " + lesson->name + '\n';
                for (const std::string question : {"clusters\n", "status\n", "options\n"}) {
                    const std::string before = last_reply(lines + question);
                    BOOST_TEST(last_reply(resumed + question) == before);
                }
                BOOST_TEST(says(last_reply(resumed), fmt::format(R"("step":{},)", i + 1)));
            }
            lines += right_move(step);
            lines += i + 1 < lesson->steps.size() && lesson->steps[i + 1].board ? "next\n" : "";
        }
        type(lines);
        BOOST_TEST(says(last_reply("learn " + lesson->name + '\n'), R"("step":1,)"));
    }
}

BOOST_AUTO_TEST_CASE(gliders_come_before_coordinates)
{
    const std::string list = last_reply("learn\n");
    BOOST_TEST(list.find("gliders") < list.find("quadrants"));
}

BOOST_AUTO_TEST_CASE(hints_stay_on_the_record_even_if_the_puzzle_is_opened_again)
{
    type("puzzle corner\nhint\nhint\nhint\n");
    type("puzzle corner\n4,0,0\ncheck\npuzzle blink\n4,0,0 4,1,0 4,2,0\ncheck\nhint\n");
    const std::string list = last_reply("puzzle\n");
    BOOST_TEST(says(list, R"("par":1,"best":1,"hints":2)"));
    BOOST_TEST(says(list, R"("par":3,"best":3,"hints":0)"));
}

BOOST_AUTO_TEST_CASE(only_a_proved_par_is_called_the_best_possible)
{
    home.write("mine.txt", read_file("data/puzzles/01-corner.puzzle"));
    BOOST_TEST(says(type("puzzle corner\n4,0,0\ncheck\n", {}).out, "the best possible"));
    BOOST_TEST(says(type("puzzle mine.txt\n4,0,0\ncheck\n", {}).out, "That is par!"));
}

BOOST_AUTO_TEST_CASE(typing_a_given_cell_that_may_be_removed_removes_it_and_seek_is_off)
{
    BOOST_TEST(says(last_reply("puzzle carve\n1,0,0 2,0,0\nstatus\n"), R"("population":14,)"));
    BOOST_TEST(says(last_reply("puzzle carve\n1,0,0\n1,0,0\nstatus\n"), R"("population":16,)"));
    BOOST_TEST(says(last_reply("puzzle blink\n1,0,0\n1,0,0\nstatus\n"), R"("population":1,)"));
    BOOST_TEST(says(type("puzzle stop\nseek block\n").err, "give the answer away"));
}

BOOST_AUTO_TEST_CASE(every_puzzle_is_solved_at_par_by_its_solution_and_not_by_less)
{
    const auto puzzles = built_in_exercises(ExerciseKind::puzzle);
    BOOST_TEST(puzzles.size() >= 24U);
    for (std::size_t i = 0; i < puzzles.size(); ++i) {
        BOOST_TEST_INFO_SCOPE(puzzles[i]->name);
        const ExerciseStep& step = puzzles[i]->steps[0];
        BOOST_TEST((!step.hint.empty() && step.most_changes));
        const std::string open = fmt::format("puzzle {}\n", i + 1);
        const std::string solve = toggles_for(step.solution);
        const std::string most = solve.substr(solve.find('\n') + 1);
        BOOST_TEST(says(last_reply(open + "check\n"), R"({"solved":false,"reason":")"));
        // Part of a solution may still be one, but then it scores worse.
        BOOST_TEST(
            last_reply(open + most + "check\n").find(fmt::format(R"("score":{},)", step.par)) ==
            std::string::npos);
        BOOST_TEST(last_reply(open + solve + "check\n") ==
                   fmt::format(R"({{"solved":true,"score":{0},"par":{0},"best":{0}}})", step.par));
    }
    BOOST_TEST(last_reply("puzzle\n").find(R"("solved":false)") == std::string::npos);
}

BOOST_AUTO_TEST_CASE(all_built_in_text_fits_the_pane_of_an_80_by_24_screen)
{
    const DisplayStyle look({}, {});
    const auto check_fit = [&](const Attempt& attempt) {
        BOOST_TEST(passage_lines(attempt_passages(attempt, true), 33, false, look).size() <= 18U,
                   attempt.exercise->name << ", step " << attempt.step_index + 1);
    };
    for (const ExerciseKind kind : {ExerciseKind::lesson, ExerciseKind::puzzle}) {
        for (const ExercisePtr& exercise : built_in_exercises(kind)) {
            for (std::size_t i = 0; i < exercise->steps.size(); ++i) {
                const ExerciseStep& step = exercise->steps[i];
                check_fit(
                    {.exercise = exercise, .step_index = i, .feedback = hint_text(step, 0, look)});
                for (const Answer& answer : step.answers) {
                    check_fit({.exercise = exercise,
                               .step_index = i,
                               .feedback = wrong_answer_text(step, &answer, "")});
                }
            }
        }
    }
}

BOOST_AUTO_TEST_CASE(bending_a_puzzle_does_not_solve_it_and_check_says_why)
{
    for (const auto& [lines, reason] : std::vector<std::pair<std::string, std::string>>{
             {"rule B/S", "The rule must stay B3/S23"},
             {"rule B/S; step; rule B3/S23", "still has 4 cells"},
             {"2,0,1; set mutation 1", "Mutation must stay"},
             {"2,0,1; set board 8x8", "size and edges"},
             {"clear", "given cells must stay"},
             {"kill 1,0,0 2,0,0 3,0,0", "given cells must stay"},
             {"step; 2,0,1", "at generation 1"},
             {"step; 2,0,1; reset", "at generation 1"},
             {"2,0,1 1,9,9", "1,9,9 is outside"},
             {"2,0,1 1,0,1", "may change only 1"},
         }) {
        const std::string reply = last_reply("puzzle one-too-many\n" + lines + "\ncheck\n");
        BOOST_TEST(says(reply, R"("solved":false)"));
        BOOST_TEST(says(reply, reason));
    }
    BOOST_TEST(says(last_reply("puzzle one-too-many\n2,0,1; step 3\n1,5,5\nretry\ncheck\n"),
                    R"("solved":true)"));
}

BOOST_AUTO_TEST_CASE(a_strayed_puzzle_offers_only_what_would_mend_it)
{
    BOOST_TEST(says(type("puzzle one-too-many\n1,9,9\n", {}).out, "a cell back, or type"));
    const std::string reply = type("puzzle one-too-many\nrule B/S\n", {}).out;
    BOOST_TEST(says(reply, "to go back and try again"));
    BOOST_TEST(!says(reply, "a cell back, or type"));
}

BOOST_AUTO_TEST_CASE(the_best_score_outlasts_the_game_and_a_worse_one)
{
    const std::string toad = "puzzle blink\n4,0,0 4,1,0 4,2,0 3,0,1 4,0,1 4,1,1\ncheck\n";
    BOOST_TEST(says(last_reply(toad), R"("score":6,"par":3,"best":6)"));
    BOOST_TEST(says(type("puzzle blink\n4,0,0 4,1,0 4,2,0\ncheck\n", {}).out, "a new best"));
    BOOST_TEST(says(last_reply(toad), R"("score":6,"par":3,"best":3)"));
    BOOST_TEST(says(last_reply(toad + "next\n"), R"("puzzle":"triplets")"));
}

BOOST_AUTO_TEST_CASE(leaving_brings_back_the_players_board_rule_and_options)
{
    const std::string own =
        "rule B36/S23; set mutation 7; set hints on; 1,0,0 4,0,0 4,0,1; step 3\n";
    const std::string and_back = own + "learn 1\npuzzle island\n1,0,0\nleave\n";
    for (const std::string question : {"status\n", "options\n"}) {
        BOOST_TEST(last_reply(and_back + question) == last_reply(own + question));
    }
    BOOST_TEST(last_reply(own + "puzzle 1\nundo\nstatus\n") == last_reply(own + "status\n"));
    BOOST_TEST(says(type("check\n").err, "no lesson or puzzle is open"));
}

BOOST_AUTO_TEST_CASE(ticking_too_far_stops_where_the_lesson_wants)
{
    home.write("my lesson.txt", read_file("test/data/version-1.lesson"));
    BOOST_TEST(says(last_reply("learn my lesson.txt\nstep 7\ntwo\nstep 100\nstatus\n"),
                    R"("generation":1,)"));
}

BOOST_AUTO_TEST_CASE(during_a_question_ticking_is_fair_and_an_edit_is_pointed_out)
{
    home.write("mine.txt", read_file("test/data/version-1.lesson"));
    const std::string complaint = "no longer the one";
    BOOST_TEST(type("learn mine.txt\nstep\n").out.find(complaint) == std::string::npos);
    BOOST_TEST(says(type("learn mine.txt\ntoggle 1,0,0\n").out, complaint));
}

BOOST_AUTO_TEST_CASE(the_line_console_prints_a_numbered_board_and_takes_a_number_from_the_list)
{
    const std::string out = type("puzzle\n1\nhint\nhint\n", {}).out;
    BOOST_TEST(says(out, "Puzzles: 0 of "));
    BOOST_TEST(says(
        out, " Q2 2 1 0   0 1 2 Q1\n  2 . . . | . . .\n  1 . _ _ | _ _ .\n  0 . _ O | O _ .\n"));
    BOOST_TEST(says(out, "one solution flips 4,0,0."));
    BOOST_TEST(says(out, "  0 . _ O | _!_ .\n"));
}

BOOST_AUTO_TEST_CASE(an_answer_counts_among_other_words_unless_they_change_it)
{
    const std::string asked = "learn again 1\ntoggle 4,0,0 4,1,1\n";
    for (const std::string answer : {"2 cells", "I think two", "um, 2?", "It has 2."}) {
        BOOST_TEST(says(last_reply(asked + answer + '\n'), R"("step":3,)"), answer);
    }
    for (const std::string answer :
         {"not 2", "2 or more", "all but two", "1 2 3", "3 cells", "22 cells"}) {
        BOOST_TEST(says(last_reply(asked + answer + '\n'), R"("step":2,)"), answer);
    }
}

BOOST_AUTO_TEST_CASE(a_tick_in_the_line_console_keeps_the_numbered_board)
{
    BOOST_TEST(says(type("puzzle 1\nstep\n", {}).out, "Generation 1. O is alive"));
}

BOOST_AUTO_TEST_CASE(a_bad_name_or_file_is_refused_and_damaged_progress_is_reported)
{
    home.write("bad.puzzle", "#life puzzle 1\nquit\n");
    home.write("huge.puzzle", "#life puzzle 1\n" + std::string(largest_exercise_file, '\n'));
    BOOST_TEST(says(type("puzzle bad.puzzle\n").err, "bad.puzzle: line 2"));
    BOOST_TEST(says(type("puzzle huge.puzzle\n").err, "256K"));
    BOOST_TEST(says(type("puzzle blinc\n").err, "did you mean blink?"));
    BOOST_TEST(says(type("learn 0\n").err, "a number from 1 to"));
    home.write("state/life/progress", "garbage");
    const Finished finished = type("puzzle 1\n4,0,0\ncheck\n");
    BOOST_TEST(says(finished.out, R"("solved":true)"));
    BOOST_TEST(says(finished.err, "progress.damaged"));
    BOOST_TEST(home.read("state/life/progress.damaged") == "garbage");
    BOOST_TEST(says(type("puzzle\n", {}).out, ": 1 of"));
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace life
