#include "life/console/club/scores.hpp"

#include "life/console/club/attendance.hpp"
#include "life/console/display/json.hpp"
#include "life/console/learning/wording.hpp"

#include <fmt/format.h>

namespace life {
namespace {

std::string ordinal_text(std::uint64_t number)
{
    constexpr std::array<std::string_view, 4> endings{"th", "st", "nd", "rd"};
    const bool regular = number % 10 > 3 || number % 100 / 10 == 1;
    return fmt::format("{}{}", number, endings.at(regular ? 0 : number % 10));
}

std::string club_standing(const std::vector<RankedScore>& scores, const std::string& player)
{
    constexpr std::size_t most_leaders = 3;
    const auto own = std::ranges::find(scores, player, &RankedScore::player);
    if (own == scores.end() || scores.size() == 1) {
        return "Yours is the club's first score.";
    }
    const auto leaders = strings_of(
        std::span(scores).first(std::min(scores.size(), most_leaders)),
        [](const RankedScore& best) { return fmt::format("{} {}", best.player, best.score); });
    return fmt::format("In the club you are {}{} of {}. Leaders: {}.",
                       std::ranges::count(scores, own->rank, &RankedScore::rank) > 1 ? "joint "
                                                                                     : "",
                       ordinal_text(own->rank), scores.size(), joined(leaders, ", "));
}

} // namespace

void tell_club(Context& context, Attempt& attempt, const Effort& effort)
{
    const Exercise& exercise = *attempt.exercise;
    if (context.attendance() == nullptr ||
        !(exercise.challenge || attempt.curriculum->number_of(exercise))) {
        return;
    }
    Club& club = context.attendance()->watcher.club();
    try {
        record_effort(club, exercise, effort);
        if (effort.score) {
            attempt.feedback +=
                ' ' + club_standing(scores_at(club, TaskKey::of(exercise)), club.seat().player);
        }
    } catch (const Error& error) {
        context.warn(fmt::format("the club has no record of this: {}", error.what()));
    }
}

Page scores_page(Club& club, const std::optional<TaskKey>& task, const DisplayStyle& look)
{
    const std::vector<RankedScore> scores = task ? scores_at(club, *task) : overall_scores(club);
    const auto score_json = [](const RankedScore& best) {
        return JsonObject()
            .text("player", best.player)
            .count("score", best.score)
            .count("rank", best.rank)
            .count("hints", best.hints);
    };
    Page page{.title = "Scores", .json = JsonObject().list("scores", scores, score_json).str()};
    page.add(
        {look.heading(task ? fmt::format("The club's best at the {} {}", task->kind, task->name)
                           : "Lessons, puzzles and challenges solved in the club")});
    for (const RankedScore& best : scores) {
        page.add({{fmt::format("{:>3}. ", best.rank)},
                  DisplayStyle::strong(fmt::format("{:<20} ", best.player)),
                  look.accent(count_text(best.score)),
                  look.faint(task ? with_hints_text(best.hints) : "")});
    }
    if (scores.empty()) {
        page.add({{"Nobody has a score yet."}});
    }
    return page;
}

} // namespace life
