#include "life/game/contests/daily.hpp"
#include "life/game/lessons/progress.hpp"
#include "life/system/files.hpp"
#include "test/support/refusals.hpp"
#include "test/support/scratch.hpp"

#include <boost/test/unit_test.hpp>
#include <thread>

namespace life {

BOOST_AUTO_TEST_SUITE(progress_file)

using enum Progress::Keep;

BOOST_AUTO_TEST_CASE(version_1_opens_whole_and_keeps_the_best_and_what_it_does_not_know)
{
    const Scratch scratch;
    scratch.write("progress", read_file("test/data/version-1.progress"));
    Progress progress(scratch.folder());
    progress.read();
    BOOST_TEST(progress.number(Feat::puzzle, "blink") == 6U);
    BOOST_TEST(progress.find(Feat::lesson, "rules").has_value());
    BOOST_TEST(!progress.find(Feat::puzzle, "hollow"));
    progress.note(Feat::puzzle, "blink", {3}, lowest);
    Progress(scratch.folder()).note(Feat::puzzle, "blink", {5}, lowest);
    BOOST_TEST(scratch.read("progress") == "#life progress 2\nlesson rules 0\npuzzle blink 3\n"
                                           "puzzle corner 1\npuzzle file-0123456789abcdef 12\n");
}

BOOST_AUTO_TEST_CASE(version_2_is_written_back_as_it_was_read)
{
    const Scratch scratch;
    const std::string sample = read_file("test/data/version-2.progress");
    scratch.write("progress", sample);
    Progress progress(scratch.folder());
    progress.note(Feat::daily, "2027-01-04", {100}, highest);
    BOOST_TEST(scratch.read("progress") == sample);
    BOOST_TEST(
        (progress.find(Feat::daily, "2027-01-04") == Achievement{323, 0, {{-4, -2}, {0, 5}}}));
    BOOST_TEST(progress.find(Feat::puzzle, "corner")->hints == 2U);
    BOOST_TEST(!progress.take_warning());
}

BOOST_AUTO_TEST_CASE(a_streak_lasts_through_the_next_day_and_ends_after_a_day_without_a_medal)
{
    const Scratch scratch;
    scratch.write("progress", read_file("test/data/version-2.progress"));
    Progress progress(scratch.folder());
    progress.read();
    const auto streak = [&](const char* day) { return streak_on(*parse_day(day), progress); };
    BOOST_TEST(streak("2027-01-03") == 1U);
    BOOST_TEST(streak("2027-01-04") == 2U);
    BOOST_TEST(streak("2027-01-05") == 2U);
    BOOST_TEST(streak("2027-01-06") == 0U);
}

BOOST_AUTO_TEST_CASE(a_newer_file_is_left_alone_and_told_of_once)
{
    const Scratch scratch;
    scratch.write("progress", "#life progress 3\nanything\n");
    Progress progress(scratch.folder());
    progress.note(Feat::puzzle, "corner", {1}, lowest);
    BOOST_TEST(says(progress.take_warning().value_or(""), "newer"));
    progress.note(Feat::puzzle, "blink", {3}, lowest);
    BOOST_TEST(!progress.take_warning());
    BOOST_TEST(scratch.read("progress") == "#life progress 3\nanything\n");
    BOOST_TEST(progress.number(Feat::puzzle, "corner") == 1U);
}

BOOST_AUTO_TEST_CASE(each_damaged_file_is_set_aside_and_its_sound_lines_are_kept)
{
    const Scratch scratch;
    for (const auto& [text, words, aside] :
         std::vector<std::tuple<std::string, std::string, std::string>>{
             {"shopping\n", "not a file of progress", "progress.damaged"},
             {"", "line 1", "progress.damaged-2"},
             {std::string(5 << 20, '\0'), "too large", "progress.damaged-3"},
             {"#life progress 1\npuzzle x\npuzzle blink 6\n", "line 2", "progress.damaged-4"}}) {
        scratch.write("progress", text);
        Progress progress(scratch.folder());
        progress.note(Feat::puzzle, "corner", {1}, lowest);
        BOOST_TEST(says(progress.take_warning().value_or(""), words));
        BOOST_TEST(!progress.take_warning());
        BOOST_TEST((scratch.read(aside) == text));
    }
    Progress later(scratch.folder());
    later.read();
    BOOST_TEST(!later.take_warning());
    BOOST_TEST(later.number(Feat::puzzle, "corner") == 1U);
    BOOST_TEST(later.number(Feat::puzzle, "blink") == 6U);
}

BOOST_AUTO_TEST_CASE(two_games_at_once_keep_each_others_progress)
{
    const Scratch scratch;
    constexpr std::uint64_t wins_each = 6;
    // Each result comes from a game of its own, which cannot mend a loss later.
    const auto win = [&] {
        for (std::uint64_t i = 0; i < wins_each; ++i) {
            Progress(scratch.folder()).note(Feat::duel, "easy", {1}, sum);
        }
    };
    std::thread other(win);
    win();
    other.join();
    Progress progress(scratch.folder());
    progress.read();
    BOOST_TEST(progress.number(Feat::duel, "easy") == 2 * wins_each);
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace life
