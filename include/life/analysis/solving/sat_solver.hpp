#pragma once

#include "life/analysis/solving/formula.hpp"
#include "life/engine/engine.hpp"
#include "life/system/thread_pool.hpp"

namespace life {

/// How long a solver may work, counted in its conflicts so that every run is the same.
using SolverEffort = std::int64_t;
constexpr SolverEffort any_effort = INT64_MAX;

/// Two copies of CaDiCaL with different settings, since either may be five times as quick on a
/// given formula. They compare results only after rounds of fixed effort, so the answer does not
/// depend on the threads or their timing.
class SatSolver {
public:
    enum class Result { satisfied, refuted, undecided };
    /// What the two copies try first for a variable.
    enum class FirstGuess { both_false, one_of_each };

    /// The formula must outlive this. It may gain clauses between calls of solve().
    SatSolver(const Formula& formula, FirstGuess guess, const EngineOptions& options,
              const Budget& budget);
    ~SatSolver();
    SatSolver(const SatSolver&) = delete;
    SatSolver& operator=(const SatSolver&) = delete;

    /// Throws Cancelled if the budget runs out, and MemoryLimitReached.
    Result solve(SolverEffort effort);
    /// After solve() has satisfied the formula.
    bool is_true(Literal literal) const;
    SolverEffort effort_spent() const { return spent_; }

private:
    class Copy;

    const Formula& formula_;
    Budget budget_;
    std::size_t memory_limit_;
    ThreadPool pool_;
    std::array<std::unique_ptr<Copy>, 2> copies_;
    std::size_t winner_ = 0;
    SolverEffort spent_ = 0;
};

} // namespace life
