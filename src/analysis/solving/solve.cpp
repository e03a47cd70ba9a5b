#include "life/analysis/solving/solve.hpp"

#include "life/analysis/settling/simulation.hpp"
#include "life/analysis/solving/boxes.hpp"
#include "life/analysis/solving/encoding.hpp"
#include "life/analysis/solving/sat_solver.hpp"
#include "life/core/error.hpp"
#include "life/rule/table/marked_rule.hpp"

namespace life {
namespace {

using SatResult = SatSolver::Result;
using Solution = SolverAnswer::Solution;

class TaskSolver {
public:
    TaskSolver(const SolverTask& task, const EngineOptions& options, const Budget& budget,
               const OnBetterAnswer& on_better)
        : task_(task), options_(options), budget_(budget), on_better_(on_better),
          rule_(plain_rule(task.board.rule)), clauses_(*rule_.block_table()),
          engine_(make_short_run_engine({.rule = rule_}, options))
    {
    }

    void run()
    {
        constexpr SolverEffort effort_to_improve = 100'000;
        const std::vector<BoxToTry> boxes = boxes_to_try(task_);
        if (!task_.wants_smallest && search_near_cells(boxes.back().box, boxes.front().box)) {
            return;
        }
        for (const auto& [box, effort] : boxes) {
            const bool had_answer = !best_.empty();
            const bool improved =
                search(box, had_answer ? std::min(effort, effort_to_improve) : effort);
            const bool has_stopped_improving = had_answer && !improved;
            if (has_stopped_improving || (improved && !task_.wants_smallest)) {
                break;
            }
        }
        if (best_.empty()) {
            answer.solution = Solution::none;
            answer.is_garden_of_eden = task_.kind == SolverTask::Kind::parent && has_no_parent();
        }
    }

    SolverAnswer answer;

private:
    /// A problem's formula, and a solver for it.
    struct Trial {
        Trial(const SolverProblem& problem, const TaskSolver& owner)
            : encoding(problem, owner.rule_.grid, owner.clauses_),
              solver(encoding.formula(), owner.first_guess(), owner.options_, owner.budget_)
        {
        }

        Encoding encoding;
        SatSolver solver;
    };

    /// Trying dead cells first is quicker, except until an oscillator has been found. For that,
    /// either way may be a hundred times as quick as the other.
    SatSolver::FirstGuess first_guess() const
    {
        return seeks_oscillator() && best_.empty() ? SatSolver::FirstGuess::one_of_each
                                                   : SatSolver::FirstGuess::both_false;
    }

    bool seeks_oscillator() const { return problem_.repeats && task_.ticks > 1; }

    void enter(const Rect& box)
    {
        answer.box = best_.empty() ? box : answer.box;
        if (problem_.generations.empty() || box != box_) {
            problem_ = problem_in(box, task_, options_, budget_);
            box_ = box;
        }
    }

    /// If even the tightest box is mostly empty, a search near the live cells is far quicker, and
    /// its answer does not sprawl. Gives whether it found one.
    bool search_near_cells(const Rect& widest, const Rect& tightest)
    {
        Pattern near = task_.board.living().cropped(widest.grown(2));
        for (Coord margin = 1; margin <= 8 && !near.empty(); ++margin) {
            near = with_neighbours(near, rule_.grid);
            const std::uint64_t cells = near.cropped(widest).population().saturated();
            if (3 * cells > cells_in(tightest)) {
                break;
            }
            if (margin > 1 && std::has_single_bit(static_cast<unsigned>(margin))) {
                enter(widest);
                const SolverProblem part = within_area(problem_, near, rule_.grid);
                Trial trial(part, *this);
                if (improve(trial, effort_for(margin, cells)) == SatResult::satisfied) {
                    tidy(trial, part);
                    return true;
                }
            }
        }
        return false;
    }

    /// Gives whether the box had a first answer, or a smaller one.
    bool search(const Rect& box, SolverEffort effort)
    {
        enter(box);
        auto whole = std::make_unique<Trial>(problem_, *this);
        const SatResult result = improve(*whole, effort);
        answer.hopeless_cell = whole->encoding.hopeless_cell();
        latest_effort_ = whole->solver.effort_spent();
        if (result == SatResult::refuted) {
            answer.box = box;
        } else if (result == SatResult::satisfied && task_.wants_smallest) {
            if (seeks_oscillator()) {
                whole = std::make_unique<Trial>(problem_, *this); // Its first_guess() has changed.
            }
            find_smallest(*whole);
            answer.is_smallest = true;
        } else if (result == SatResult::satisfied) {
            tidy(*whole, problem_);
        }
        return result == SatResult::satisfied;
    }

    /// Looks for an answer that is better than the best, if there is any yet.
    SatResult improve(Trial& trial, SolverEffort effort)
    {
        if (!best_.empty()) {
            trial.encoding.require_fewer_than(best_.front());
        }
        const SatResult result = trial.solver.solve(effort);
        if (result == SatResult::satisfied) {
            adopt(trial.encoding.decode([&](Literal cell) { return trial.solver.is_true(cell); }));
        }
        return result;
    }

    /// Gives whether it proved that the trial has nothing smaller.
    bool improve_fully(Trial& trial, SolverEffort effort)
    {
        SatResult result = SatResult::satisfied;
        while (result == SatResult::satisfied) {
            result = improve(trial, effort);
        }
        return result == SatResult::refuted;
    }

    /// A first completion tends to sprawl. This takes the improvements that come at once.
    void tidy(Trial& trial, const SolverProblem& problem)
    {
        constexpr std::uint64_t largest_quick_counter = 20'000;
        constexpr int most_improvements = 30;
        constexpr SolverEffort one_round = 1;
        const GivenCells& first = problem.generations.front();
        const Count added = (best_.front() - first.live).population();
        if (!problem.repeats || first.open.population() * added > largest_quick_counter) {
            return;
        }
        for (int i = 0; i < most_improvements; ++i) {
            if (improve(trial, one_round) != SatResult::satisfied) {
                return;
            }
        }
    }

    /// Only a search of the whole box can give a proof, but small windows improve a large answer
    /// much sooner. So the two take turns, and a very large box is left until its windows are done.
    void find_smallest(Trial& whole)
    {
        constexpr Coord largest_quick_area = 1000;
        const auto area = static_cast<Coord>(cells_in(box_));
        SolverEffort effort = 20'000;
        for (Coord side = 12; 2 * side * side <= area; side += 2, effort += effort / 8) {
            if (area <= largest_quick_area && improve_fully(whole, effort)) {
                return;
            }
            improve_in_windows(side);
        }
        improve_fully(whole, any_effort);
    }

    /// Each window overlaps the one before by half.
    void improve_in_windows(Coord side)
    {
        for (Coord y = box_.top; y <= box_.bottom; y += side / 2) {
            for (Coord x = box_.left; x <= box_.right; x += side / 2) {
                const Rect window = *overlap(Rect::centred(side, side).moved({x, y}), box_);
                const SolverProblem part =
                    within_area(problem_, Pattern::filled(window), rule_.grid, best_);
                if (!(best_.front() & part.generations.front().open).empty()) {
                    Trial trial(part, *this);
                    improve_fully(trial, 10 * side * side);
                }
            }
        }
    }

    void adopt(SolvedPhases phases)
    {
        if (!engine_confirms(phases, problem_, rule_, *engine_)) {
            throw Error("the solver's answer failed its check on an engine, and was dropped");
        }
        answer.cells = phases.front().cropped(box_);
        answer.box = box_;
        answer.is_smallest = false;
        answer.solution = Solution::found;
        best_ = std::move(phases);
        if (on_better_) {
            on_better_(answer);
        }
    }

    /// Tries to prove a Garden of Eden. That is harder than to refute the last box, so it gets more
    /// effort.
    bool has_no_parent() const
    {
        constexpr Coord dead_margin = 4;
        const Rect area = task_.board.living().cropped(box_).bounds()->grown(dead_margin);
        const SolverProblem problem = any_parent_problem(task_.board, area);
        const SolverEffort effort = std::min(10 * latest_effort_, latest_effort_ + 100'000);
        return Trial(problem, *this).solver.solve(effort) == SatResult::refuted;
    }

    const SolverTask& task_;
    EngineOptions options_;
    Budget budget_;
    const OnBetterAnswer& on_better_;
    Rule rule_;
    RuleClauses clauses_;
    std::unique_ptr<Engine> engine_;
    /// The box that is being searched, and the task within it.
    Rect box_;
    SolverProblem problem_;
    /// Empty until there is an answer.
    SolvedPhases best_;
    SolverEffort latest_effort_ = 0;
};

} // namespace

SolverAnswer solve(const SolverTask& task, const EngineOptions& options, const Budget& budget,
                   const OnBetterAnswer& on_better)
{
    check_task(task);
    TaskSolver solver(task, options, budget, on_better);
    try {
        solver.run();
    } catch (const Cancelled&) {
        solver.answer.end = SolverAnswer::End::cancelled;
    } catch (const std::bad_alloc&) {
        solver.answer.end = SolverAnswer::End::out_of_memory;
    }
    return solver.answer;
}

} // namespace life
