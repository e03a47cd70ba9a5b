#include "life/analysis/solving/sat_solver.hpp"

#include "life/core/error.hpp"
#include "life/core/work_scope.hpp"
#include "life/system/memory_limit.hpp"

#include <cadical.hpp>
#include <utility>

namespace life {
namespace {

/// In conflicts. Each round begins with a restart, which also speeds the search for a parent.
constexpr int round_effort = 1000;

} // namespace

/// CaDiCaL cannot survive an allocation that throws. So it runs outside the WorkScope, and is
/// stopped while there is still room to copy its clauses, which is how it collects garbage.
class SatSolver::Copy : private CaDiCaL::Terminator, private CaDiCaL::Learner {
public:
    struct Habits {
        bool shrinks_clauses;
        bool tries_true_first;
    };

    Copy(Habits habits, const Budget& budget) : habits_(habits), budget_(budget) {}

    Result run_round(const Formula& formula)
    {
        const WorkScope::Pause pause;
        try {
            return load(formula) ? search() : Result::undecided;
        } catch (const std::bad_alloc&) {
            std::ignore = solver_.release(); // Destroying it in this state could crash.
            throw;
        }
    }

    /// Each will add the short clauses that the other has learned.
    friend void swap_learned(Copy& one, Copy& other) { one.learned_.swap(other.learned_); }
    bool is_true(Literal literal) const { return solver_->val(literal) > 0; }
    bool is_out_of_memory() const { return out_of_memory_; }

private:
    /// docs/solver.md has the reasons for these settings.
    void start()
    {
        solver_ = std::make_unique<CaDiCaL::Solver>();
        solver_->configure("plain");
        solver_->set("phase", habits_.tries_true_first ? 1 : 0);
        solver_->set("rephase", 0);
        solver_->set("lucky", 0);
        solver_->set("stabilizeonly", 1);
        solver_->set("shrink", habits_.shrinks_clauses ? 3 : 0);
        solver_->set("quiet", 1);
        solver_->connect_terminator(this);
        solver_->connect_learner(this);
    }

    /// Gives false if it had to stop.
    bool load(const Formula& formula)
    {
        constexpr std::size_t literals_between_checks = 1 << 12;
        if (!solver_) {
            start();
        }
        for (; loaded_ < formula.clauses().size(); ++loaded_) {
            if (loaded_ % literals_between_checks == 0 && terminate()) {
                return false;
            }
            solver_->add(formula.clauses()[loaded_]);
        }
        for (const Literal literal : std::exchange(learned_, {})) {
            solver_->add(literal);
        }
        return true;
    }

    Result search()
    {
        constexpr int satisfiable = 10;
        constexpr int unsatisfiable = 20;
        solver_->limit("conflicts", round_effort);
        const int status = solver_->solve();
        return status == satisfiable     ? Result::satisfied
               : status == unsatisfiable ? Result::refuted
                                         : Result::undecided;
    }

    bool terminate() override
    {
        if (const auto now = Budget::Clock::now(); now >= next_measurement_) {
            next_measurement_ = now + std::chrono::milliseconds(2);
            const std::int64_t spare = spare_memory();
            const std::int64_t used = first_spare_ - spare;
            out_of_memory_ = out_of_memory_ || spare < used / 2;
        }
        return out_of_memory_ || budget_.spent();
    }

    bool learning(int size) override { return size <= 2; }
    void learn(Literal literal) override { learned_.push_back(literal); }

    Habits habits_;
    Budget budget_;
    std::unique_ptr<CaDiCaL::Solver> solver_;
    std::size_t loaded_ = 0;
    std::vector<Literal> learned_;
    std::int64_t first_spare_ = spare_memory();
    Budget::Clock::time_point next_measurement_;
    bool out_of_memory_ = false;
};

SatSolver::SatSolver(const Formula& formula, FirstGuess guess, const EngineOptions& options,
                     const Budget& budget)
    : formula_(formula), budget_(budget), memory_limit_(options.memory_limit),
      pool_(options.threads),
      copies_{
          std::make_unique<Copy>(Copy::Habits{}, budget),
          std::make_unique<Copy>(Copy::Habits{.shrinks_clauses = true,
                                              .tries_true_first = guess == FirstGuess::one_of_each},
                                 budget)}
{
}

SatSolver::~SatSolver() { free_later_if_cancelled(copies_); }

SatSolver::Result SatSolver::solve(SolverEffort effort)
{
    for (; effort > 0; effort -= round_effort) {
        std::array<Result, 2> results{};
        std::atomic<std::size_t> taken = 0;
        pool_.run(pool_.threads_for(copies_.size()), [&](unsigned) {
            for (std::size_t i = taken++; i < copies_.size(); i = taken++) {
                results[i] = copies_[i]->run_round(formula_);
            }
        });
        spent_ += round_effort;
        budget_.check();
        if (std::ranges::any_of(copies_, &Copy::is_out_of_memory)) {
            throw MemoryLimitReached(memory_limit_);
        }
        swap_learned(*copies_[0], *copies_[1]);
        winner_ = results[0] == Result::undecided ? 1 : 0;
        if (results[winner_] != Result::undecided) {
            return results[winner_];
        }
    }
    return Result::undecided;
}

bool SatSolver::is_true(Literal literal) const { return copies_[winner_]->is_true(literal); }

} // namespace life
