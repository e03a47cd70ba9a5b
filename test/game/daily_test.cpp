#include "life/analysis/objects/identify.hpp"
#include "life/analysis/settling/ash.hpp"
#include "life/analysis/settling/settling.hpp"
#include "life/core/text.hpp"
#include "life/game/contests/daily.hpp"
#include "life/game/lessons/judge.hpp"
#include "life/system/files.hpp"
#include "test/support/reference.hpp"

#include <boost/test/unit_test.hpp>
#include <fmt/format.h>
#include <set>

namespace life {
namespace {

constexpr Day first_day = std::chrono::year(2027) / 1 / 1;

World golden_board(const ExerciseStep& step)
{
    return {.rule = step.board->rule, .cells = step.board->cells.live() ^ step.solution};
}

/// All that a player can see of a challenge, as a line of test/data/challenges.tsv.
std::string fingerprint_of(const Exercise& daily)
{
    const ExerciseStep& step = daily.steps.at(0);
    const ChallengeKind& kind = daily.challenge->kind();
    std::string setting = fmt::format("{} {} {} {} {}", step.board->rule.name(), *step.most_changes,
                                      kind.measure, kind.ticks, kind.least_wins);
    for (Coord y = step.picture.top; y <= step.picture.bottom; ++y) {
        for (Coord x = step.picture.left; x <= step.picture.right; ++x) {
            for (const Pattern& cells : {step.board->cells.live(), step.area, step.marks}) {
                setting += cells.contains({x, y}) ? '1' : '0';
            }
        }
    }
    const auto& [bronze, silver, gold] = daily.challenge->medals;
    return fmt::format("{}\t{:016x}\t{}\t{}\t{}", daily.name, stable_hash(setting), bronze, silver,
                       gold);
}

/// By the plain reference and the analysis, which share no code with the ChallengeScorer.
std::uint64_t plain_score(const ChallengeKind& kind, const World& start, const Pattern& stars)
{
    if (kind.measure == "lifetime") {
        return find_settling(start, 100'000).value().generation.saturated();
    }
    const Pattern end = reference_advance(start, static_cast<unsigned>(kind.ticks)).cells.live();
    if (kind.measure == "population" || kind.measure == "stars") {
        return (kind.measure == "stars" ? end & stars : end).population().saturated();
    }
    return std::ranges::count_if(islands_of(end), [&](const Island& island) {
        return common_name(cells_of(island.shape).live(), {}) == kind.measure;
    });
}

void check_days(int first, int count)
{
    const std::string recorded = read_file("test/data/challenges.tsv");
    for (int day = first; day < first + count; ++day) {
        const Exercise daily = daily_challenge(first_day + std::chrono::days(day));
        BOOST_TEST_INFO_SCOPE(daily.name);
        const ExerciseStep& step = daily.steps.at(0);
        const Challenge& challenge = *daily.challenge;
        const auto& [bronze, silver, gold] = challenge.medals;
        BOOST_TEST((daily.is_better(silver, bronze) && daily.is_better(gold, silver)));
        BOOST_TEST(!judge_challenge(daily, *step.board, {}).solved);
        BOOST_TEST(broken_limit(step, golden_board(step)) == "");
        BOOST_TEST(judge_challenge(daily, golden_board(step), {}).score == gold);
        const std::string line = fingerprint_of(daily);
        BOOST_TEST((recorded.find(line + '\n') != std::string::npos), "changed to " << line);
    }
}

} // namespace

BOOST_AUTO_TEST_SUITE(daily_challenges)

BOOST_AUTO_TEST_CASE(each_day_of_a_week_has_three_medals_to_win_and_never_changes)
{
    check_days(0, 7);
}

BOOST_AUTO_TEST_CASE(so_has_each_day_of_two_years, *boost::unit_test::label("no_sanitizer"))
{
    check_days(7, 731 - 7);
}

BOOST_AUTO_TEST_CASE(each_kind_scores_what_its_words_say)
{
    std::set<std::string> titles;
    for (int day = 0; day < 7; ++day) {
        const Exercise daily = daily_challenge(first_day + std::chrono::days(1000 + day));
        const ExerciseStep& step = daily.steps.at(0);
        const ChallengeKind& kind = daily.challenge->kind();
        for (const World& start : {*step.board, golden_board(step)}) {
            BOOST_TEST(judge_challenge(daily, start, {}).score ==
                           plain_score(kind, start, step.marks),
                       daily.title);
        }
        BOOST_TEST((kind.ticks == 0 || step.task.find(fmt::format("generation {}.", kind.ticks)) !=
                                           std::string::npos));
        titles.insert(daily.title);
    }
    BOOST_TEST(titles.size() == 7U);
}

BOOST_AUTO_TEST_CASE(the_search_can_be_cancelled)
{
    Control control;
    control.cancelled = true;
    BOOST_CHECK_THROW(daily_challenge(first_day, {}, {&control}), Cancelled);
}

BOOST_AUTO_TEST_CASE(only_a_real_date_in_full_is_a_day)
{
    for (const char* text : {"2028-02-29", "0001-01-01", "9999-12-31"}) {
        BOOST_TEST(day_text(parse_day(text).value()) == text);
    }
    for (const char* text :
         {"2027-02-29", "2027-13-01", "2027-1-3", "2027-01-03x", "27-01-03", "", "-001-01-01"}) {
        BOOST_TEST(!parse_day(text), text);
    }
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace life
