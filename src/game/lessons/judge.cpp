#include "life/game/lessons/judge.hpp"

#include "life/analysis/clusters/clusters.hpp"
#include "life/analysis/objects/identify.hpp"
#include "life/analysis/objects/names.hpp"
#include "life/analysis/settling/settling.hpp"
#include "life/core/error.hpp"
#include "life/core/quadrant.hpp"
#include "life/core/quantities.hpp"
#include "life/game/contests/challenge_scorer.hpp"
#include "life/world/editing.hpp"

#include <deque>
#include <fmt/format.h>

namespace life {
namespace {

/// The longest period at which a spaceship is recognised.
constexpr std::uint64_t longest_ship_period = 32;
/// A pattern that has not settled by then is given this lifetime.
constexpr std::uint64_t longest_lifetime = 50'000;
/// Enough to see that a board is still, or flips.
constexpr std::uint64_t ticks_to_linger = 8;

/// A board and the next few, which are computed when a goal first asks for them.
class ComingBoards {
public:
    ComingBoards(const World& first, const EngineOptions& options, const Budget& budget)
        : engine_(make_engine(options)), boards_{first}, options_(options), budget_(budget)
    {
        engine_->load(first);
    }

    const World& after(std::uint64_t ticks)
    {
        while (boards_.size() <= ticks) {
            engine_->advance(1, budget_);
            budget_.check();
            boards_.push_back(engine_->snapshot());
            if (boards_.back().footprint() * boards_.size() > options_.memory_limit / 2) {
                throw memory_error("checking this board", options_.memory_limit);
            }
        }
        return boards_[ticks];
    }

    void tick()
    {
        after(1);
        boards_.pop_front();
    }

    /// The least number of ticks, up to `longest`, after which the board is as now. Else 0.
    std::uint64_t period(std::uint64_t longest)
    {
        for (std::uint64_t ticks = 1; ticks <= longest; ++ticks) {
            if (same_state(after(ticks), after(0))) {
                return ticks;
            }
        }
        return 0;
    }

    bool is_spaceship()
    {
        const auto shape_after = [&](std::uint64_t ticks) {
            return World{.cells = after(ticks).cells.occupied()};
        };
        const World shape = shape_after(0);
        for (std::uint64_t ticks = 1; ticks <= longest_ship_period; ++ticks) {
            if (const auto offset = offset_between(shape, shape_after(ticks))) {
                return *offset != Point{};
            }
        }
        return false;
    }

    std::size_t groups()
    {
        return find_clusters(after(0), 0, options_.memory_limit, budget_).all.size();
    }

private:
    std::unique_ptr<Engine> engine_;
    std::deque<World> boards_;
    EngineOptions options_;
    Budget budget_;
};

std::string unless(bool holds, std::string complaint) { return holds ? "" : std::move(complaint); }

std::string unmet_period(std::uint64_t wanted, ComingBoards& boards)
{
    const std::uint64_t period = boards.period(wanted);
    if (period == 0) {
        return wanted == 1 ? "the board still changes"
                           : fmt::format("the board does not repeat every {} ticks", wanted);
    }
    return unless(period == wanted,
                  period == 1
                      ? "the board stands still"
                      : fmt::format("the board repeats every {} ticks, not {}", period, wanted));
}

std::string unmet_population(const Goal& goal, const Count& population)
{
    const bool few = population < goal.least;
    const std::string_view bound = few ? "at least " : "at most ";
    return unless(!few && population <= goal.most,
                  fmt::format("the board has {}, and needs {}{}", counted(population, "cell"),
                              goal.least == goal.most ? "" : bound,
                              count_text(few ? goal.least : goal.most)));
}

/// What keeps the goal from holding at the present tick, or "".
std::string unmet_goal(const Goal& goal, const Pattern& marks, ComingBoards& boards)
{
    const World& now = boards.after(0);
    const Pattern& live = now.cells.live();
    switch (goal.kind) {
    case Goal::Kind::empty:
        return unless(now.is_extinct(),
                      fmt::format("the board still has {}", counted(now.population(), "cell")));
    case Goal::Kind::still:
    case Goal::Kind::period:
        return now.is_extinct() ? "nothing is alive"
                                : unmet_period(std::max<std::uint64_t>(goal.least, 1), boards);
    case Goal::Kind::moves:
        return unless(
            boards.is_spaceship(),
            "the board is not a spaceship: its shape does not come back in another place");
    case Goal::Kind::population:
        return unmet_population(goal, now.population());
    case Goal::Kind::joined:
        return unless(boards.groups() == 1, "the cells do not all touch in one group");
    case Goal::Kind::object: {
        const std::string found = live.empty() ? "" : common_name(live, now.rule);
        return unless(found == goal.name,
                      found.empty() ? "the board is not just " + with_article(goal.name)
                                    : fmt::format("the board is {}, not {}", with_article(found),
                                                  with_article(goal.name)));
    }
    case Goal::Kind::marked:
    case Goal::Kind::covers:
        if (const Count dead = (marks - live).population(); !dead.is_zero()) {
            return fmt::format("{} of the starred cells {} dead", dead.to_string(),
                               dead == 1 ? "is" : "are");
        }
        return unless(goal.kind == Goal::Kind::covers || live == marks,
                      fmt::format("the board has {} off the stars",
                                  counted((live - marks).population(), "cell")));
    default:
        return "";
    }
}

/// What keeps the goals about the player's own changes from holding, or "".
std::string unmet_by_changes(const ExerciseStep& step, const Pattern& changes)
{
    for (const Goal& goal : step.goals) {
        if (goal.kind == Goal::Kind::solution && changes != step.solution) {
            const Count wrong = (changes - step.solution).population();
            return wrong.is_zero()
                       ? fmt::format("So far so good: {} to go.",
                                     counted((step.solution - changes).population(), "cell"))
                       : fmt::format("You changed {} that the answer does not need. Flip back, or "
                                     "ask for a hint.",
                                     counted(wrong, "cell"));
        }
        if (goal.kind == Goal::Kind::added &&
            (changes.empty() || common_name(changes, step.board->rule) != goal.name)) {
            return fmt::format("The cells that you add must form {}.", with_article(goal.name));
        }
    }
    return "";
}

Verdict judge_ticks(const ExerciseStep& step, ComingBoards& boards, const Budget& budget)
{
    std::uint64_t shown = ticks_to_linger;
    for (const Goal& goal : step.goals) {
        shown = std::max(shown, goal.kind == Goal::Kind::period ? 2 * goal.least : 0);
    }
    std::optional<std::uint64_t> quiet_from;
    std::string unmet;
    for (std::uint64_t tick = 0; tick <= step.last_tick; ++tick, boards.tick()) {
        budget.report(static_cast<double>(tick) / static_cast<double>(step.last_tick + 1));
        if (!quiet_from && boards.period(2) != 0) {
            quiet_from = tick;
        }
        if (tick < step.first_tick) {
            continue;
        }
        unmet.clear();
        for (std::size_t i = 0; i < step.goals.size() && unmet.empty(); ++i) {
            unmet = unmet_goal(step.goals[i], step.marks, boards);
        }
        if (unmet.empty()) {
            const bool by_size = step.scoring == Scoring::population;
            return {true, "", by_size ? boards.after(0).population().saturated() : tick,
                    step.first_tick > 0 ? tick : tick + shown};
        }
    }
    if (step.last_tick == 0) {
        return {false, fmt::format("As you drew it, {}.", unmet), 0, shown};
    }
    shown = std::min(step.last_tick, quiet_from.value_or(step.last_tick) + ticks_to_linger);
    return {false,
            fmt::format("{} generation {}, {}.",
                        shown < step.last_tick ? "It has settled, so at" : "At", step.last_tick,
                        unmet),
            0, shown};
}

World with_solution(const World& world, const ExerciseStep& step)
{
    const Pattern erased = step.solution & world.cells.live();
    return with_cells(without_cells(world, erased), step.solution - erased);
}

} // namespace

std::string broken_limit(const ExerciseStep& step, const World& edited)
{
    const World& given = *step.board;
    if (edited.rule.on({}) != given.rule.on({})) {
        return fmt::format("The rule must stay {}.", given.rule.on({}).name());
    }
    if (edited.rule != given.rule) {
        return "The board's size and edges must stay as given.";
    }
    if (edited.mutation != given.mutation && (edited.mutation.on() || given.mutation.on())) {
        return "Mutation must stay as given.";
    }
    if (!edited.generation.is_zero()) {
        return fmt::format(
            "You edited the board at generation {}. Cells may change only before the first tick.",
            edited.generation.to_string());
    }
    const Pattern& live = edited.cells.live();
    if (const Pattern lost = given.cells.live() - step.area - live; !lost.empty()) {
        return fmt::format("The given cells must stay, and the board lacks {}.",
                           counted(lost.population(), "cell"));
    }
    const Pattern changes = live ^ given.cells.live();
    if (const Pattern stray = changes - step.area; !stray.empty()) {
        return stray.population() == 1 ? fmt::format("The cell {} is outside the shaded area.",
                                                     quadrant_text(stray.bounds()->top_left()))
                                       : fmt::format("{} are outside the shaded area.",
                                                     counted(stray.population(), "cell"));
    }
    if (edited.cells.has_higher_states() || !edited.spores.empty()) {
        return "Cells must start plainly alive or dead.";
    }
    if (step.most_changes && changes.population() > *step.most_changes) {
        return fmt::format("You changed {}, and may change only {}.",
                           counted(changes.population(), "cell"), count_text(*step.most_changes));
    }
    return "";
}

Verdict judge_step(const ExerciseStep& step, const World& edited, const EngineOptions& options,
                   const Budget& budget)
{
    if (std::string broken = broken_limit(step, edited); !broken.empty()) {
        return {false, std::move(broken), 0, ticks_to_linger};
    }
    const Pattern changes = edited.cells.live() ^ step.board->cells.live();
    ComingBoards boards(edited, options, budget);
    Verdict verdict = judge_ticks(step, boards, budget);
    if (std::string unmet = unmet_by_changes(step, changes); !unmet.empty()) {
        return {false, std::move(unmet), 0, verdict.ticks_to_show};
    }
    const auto lasts = std::ranges::find(step.goals, Goal::Kind::lasts, &Goal::kind);
    if (verdict.solved && (lasts != step.goals.end() || step.scoring == Scoring::lifetime)) {
        const auto settling = find_settling(edited, longest_lifetime, options, budget);
        const std::uint64_t lifetime =
            settling ? settling->generation.saturated() : longest_lifetime;
        verdict.ticks_to_show = lifetime + ticks_to_linger;
        verdict.score = step.scoring == Scoring::lifetime ? lifetime : verdict.score;
        if (lasts != step.goals.end() && lifetime < lasts->least) {
            verdict.solved = false;
            verdict.reason =
                fmt::format("From generation {} it does nothing new, and it must last until {}.",
                            lifetime, lasts->least);
        }
    }
    verdict.score =
        step.scoring == Scoring::cells ? changes.population().saturated() : verdict.score;
    return verdict;
}

Verdict judge_challenge(const Exercise& daily, const World& edited, const EngineOptions& options,
                        const Budget& budget)
{
    const ChallengeKind& kind = daily.challenge->kind();
    const std::uint64_t score =
        ChallengeScorer(kind, edited.cells.live(), daily.steps[0].marks, options, budget).score({});
    const bool solved = daily.challenge->medal_for(score) > 0;
    return {solved,
            unless(solved, fmt::format("That makes {}, and bronze takes {}.",
                                       counted(score, kind.unit), daily.challenge->medals[0])),
            score, kind.ticks != 0 ? kind.ticks : score + ticks_to_linger};
}

std::optional<World> board_at_step(const Exercise& lesson, std::size_t index,
                                   const EngineOptions& options, const Budget& budget)
{
    if (lesson.steps[index].board) {
        return lesson.steps[index].board;
    }
    const ExerciseStep& step = lesson.steps[index - 1];
    auto world = board_at_step(lesson, index - 1, options, budget);
    if (!world || (step.awaits == Awaits::cells && step.solution.empty())) {
        return std::nullopt;
    }
    switch (step.awaits) {
    case Awaits::cells:
        return with_solution(*world, step);
    case Awaits::rule:
        return with_rules(*world, step.wanted_rule.on(world->rule.grid), world->mutation);
    case Awaits::mutation:
        return with_rules(*world, world->rule, {static_cast<unsigned>(step.wanted_number)});
    case Awaits::generation: {
        const auto engine = make_engine(options);
        engine->load(*world);
        engine->advance(Count{step.wanted_number} - world->generation, budget);
        budget.check();
        return engine->snapshot();
    }
    default:
        return world;
    }
}

std::vector<std::string> failed_solutions(const Exercise& exercise, const EngineOptions& options,
                                          const Budget& budget)
{
    std::vector<std::string> faults;
    for (std::size_t i = 0; i < exercise.steps.size(); ++i) {
        const ExerciseStep& step = exercise.steps[i];
        if (step.awaits != Awaits::cells || step.solution.empty()) {
            continue;
        }
        const Verdict verdict =
            judge_step(step, with_solution(step.board.value(), step), options, budget);
        if (!verdict.solved) {
            faults.push_back(fmt::format(
                "the {} '{}' fails with its own solution{}. {}", exercise.word(), exercise.name,
                exercise.steps.size() == 1 ? "" : fmt::format(" to step {}", i + 1),
                verdict.reason));
        }
    }
    return faults;
}

} // namespace life
