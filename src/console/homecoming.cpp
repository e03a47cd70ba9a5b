#include "life/console/homecoming.hpp"

#include "life/console/learning/own_board.hpp"
#include "life/console/learning/records.hpp"
#include "life/console/learning/wording.hpp"
#include "life/console/listings.hpp"
#include "life/console/ready_commands.hpp"
#include "life/console/replies/autosaves.hpp"
#include "life/game/contests/daily.hpp"

#include <fmt/format.h>

namespace life {
namespace {

/// One thing to go on with.
struct Offer {
    Pastime pastime;
    std::string what;
    std::string standing;
    Command command;
    /// The word that leads there.
    std::string_view word;
};

/// The lesson that is under way, or else the first that is unsolved. Likewise for puzzles.
std::optional<Offer> exercise_offer(ExerciseKind kind, const Context& context)
{
    const Progress& progress = context.progress();
    const auto curriculum = context.curriculum();
    const std::vector<ExercisePtr>& all = curriculum->of(kind);
    const auto steps_done = [&](const ExercisePtr& exercise) {
        return kind == ExerciseKind::lesson ? progress.number(Feat::step, exercise->key()) : 0;
    };
    const auto is_solved = [&](const ExercisePtr& exercise) {
        return best_result(*exercise, progress).has_value();
    };
    auto next = std::ranges::find_if(all, steps_done);
    next = next != all.end() ? next : std::ranges::find_if_not(all, is_solved);
    if (next == all.end()) {
        return std::nullopt;
    }
    const std::string title = attempt_title({*next, curriculum});
    if (kind == ExerciseKind::lesson) {
        return Offer{Pastime::lesson, title,
                     steps_done(*next) == 0 ? "new"
                                            : fmt::format("step {} of {}", steps_done(*next) + 1,
                                                          (*next)->steps.size()),
                     exercise_command(*next), "learn"};
    }
    return Offer{Pastime::puzzle, title,
                 fmt::format("{} of {} solved", std::ranges::count_if(all, is_solved), all.size()),
                 exercise_command(*next), "puzzle"};
}

Offer daily_offer(const Progress& progress)
{
    const std::size_t medal = progress.number(Feat::medal, day_text(today()));
    const std::uint64_t streak = streak_on(today(), progress);
    const bool tried = progress.find(Feat::daily, day_text(today())).has_value();
    std::string standing(tried ? medal_words.at(std::min(medal, medal_words.size() - 1)) : "new");
    standing += streak > 0 ? fmt::format(", streak {}", streak) : "";
    return {Pastime::daily, fmt::format("Today: {}", challenge_kind(today()).title), standing,
            daily_command(std::nullopt), "daily"};
}

/// The newest autosave that has cells.
std::optional<Offer> board_offer(ChangeContext& context)
{
    constexpr std::size_t most_opened = 12;
    const std::vector<AutosaveFile> files = context.player().other_autosaves();
    for (std::size_t index = 0; index < std::min(files.size(), most_opened); ++index) {
        const auto world = world_for_picture(files[index], context.budget());
        if (!world || !world->is_extinct()) {
            return Offer{Pastime::own_board,
                         "Your last board" +
                             (world ? ": " + counted(world->population(), "cell") : ""),
                         time_text(files[index].saved_at()), resume_command(index + 1), "resume"};
        }
    }
    return std::nullopt;
}

} // namespace

Page homecoming_page(ChangeContext& context)
{
    Progress& progress = context.progress();
    progress.read(context.budget());
    const auto board = board_offer(context);
    Page page;
    if (progress.empty() && !board) {
        return page;
    }
    const Pastime latest =
        latest_pastime(progress).value_or(board ? Pastime::own_board : Pastime::lesson);
    const DisplayStyle look = context.look();
    for (const auto& offer : {exercise_offer(ExerciseKind::lesson, context),
                              exercise_offer(ExerciseKind::puzzle, context),
                              std::optional(daily_offer(progress)), board}) {
        if (offer) {
            page.first_choice += offer->pastime < latest ? 1 : 0;
            page.add({look.accent(fmt::format("{:<8}", offer->word)),
                      DisplayStyle::strong(fmt::format("{:<31} ", offer->what)),
                      {offer->standing}},
                     offer->command);
        }
    }
    page.first_choice = std::min(page.first_choice, page.blocks.size() - 1);
    return page;
}

void take_leave(ChangeContext& context)
{
    if (!context.own_game() && !context.world().is_extinct() &&
        latest_pastime(context.progress())) {
        note_pastime(context, Pastime::own_board);
    }
    if (context.attempt() || context.duel()) {
        return_to_own_board(context);
    }
}

} // namespace life
