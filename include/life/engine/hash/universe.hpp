#pragma once

#include "life/engine/hash/pattern_translator.hpp"
#include "life/engine/hash/solver.hpp"
#include "life/engine/hash/step_plan.hpp"

#include <deque>

namespace life::hashlife {

enum class StepResult { done, interrupted, out_of_memory, out_of_range };

/// The cells under one rule, and all that is remembered about that rule.
class Universe {
public:
    /// `threads` is as in EngineOptions.
    Universe(const Rule& rule, Target target, std::size_t memory_limit, unsigned threads);

    /// Returns false, holding no cells, if the pattern does not fit the memory limit.
    bool load(const Cells& cells);
    std::size_t leaf_count() const
    {
        return store_.with_leaves([](const auto& leaves) { return leaves.size(); });
    }
    /// The cells change only if the result is `done`. Under a rule whose background alternates, a
    /// step starts at an even generation, unless it is a single generation and `odd` is set.
    StepResult step(StepPlan plan, bool odd, const Budget& budget);
    /// The length of the last step, or 0 if a plan cannot go back over it.
    std::uint64_t last_step() const { return past_ ? past_->age : 0; }

    /// How many squares the caller's thread has solved since the last call.
    std::size_t take_work_count() { return solvers_.front().take_work_count(); }

    Cells cells() { return translator_.cells_of(tree_); }
    bool empty() const { return tree_.root == nothing; }
    // These two count the cells of every state but 0.
    TreeSize size() const { return size_of_tree(store_, tree_); }
    std::optional<Rect> bounds() const { return bounds_of(store_, tree_); }

    /// Notes the present cells, for has_saved_cells() to compare with in constant time.
    void save_cells() { saved_root_ = tree_.root; }
    bool has_saved_cells() const { return saved_root_ == tree_.root; }

    void set_memory_limit(std::size_t limit) { store_.set_memory_limit(limit); }

    /// Gives back all the memory that the present cells do not take.
    void forget_results();
    std::size_t stored_bytes() const { return store_.bytes(); }
    int helpers_used() const { return solver_threads_.helpers_used(); }

private:
    struct PastTree {
        Tree tree;
        std::uint64_t age;
    };

    void add_solver();
    void start_helpers();
    void make_room(const Budget& budget);
    /// Returns whether there is room afterwards.
    bool collect(const Budget& budget);
    void keep_needed(Collector& collector);
    void compact(Collector& collector);
    void drop_work();

    Store store_;
    SolverThreads solver_threads_;
    std::unique_ptr<const LeafKernel> kernel_;
    /// One for each thread. They stay in place as more are added.
    std::deque<Solver> solvers_;
    bool may_start_helpers_ = true;
    /// Stays true if a step's compaction is cut short, which leaves the store unusable.
    bool compacting_ = false;
    /// The control of the WorkScope in which the present step began.
    const Control* caller_control_ = nullptr;
    PatternTranslator translator_;
    Tree tree_;
    /// The cells before the last step. A collection drops them, since their results may go too.
    std::optional<PastTree> past_;
    Id saved_root_ = nothing;
};

} // namespace life::hashlife
