#pragma once

#include "life/engine/hash/collector.hpp"
#include "life/engine/hash/leaf_kernel.hpp"
#include "life/engine/hash/solver_threads.hpp"
#include "life/engine/hash/streams.hpp"

#include <functional>
#include <unordered_map>
#include <utility>
#include <vector>

namespace life::hashlife {

/// HashLife's recursion: finds the future of a square's centre from those of smaller squares.
///
/// It works on a batch of squares of one level at a time, so that their cache misses overlap. Every
/// id in use is kept in a LevelWork, where a collection in the middle of a step can find and update
/// it. Each thread has a solver of its own.
class Solver {
public:
    /// `prepare` is called when Store::ready() is false, with the other threads paused. It must
    /// make room in the store or throw.
    Solver(Store& store, const LeafKernel& kernel, SolverThreads& solver_threads, int thread,
           std::function<void(const Budget&)> prepare);

    /// The centre of the square after `generations`, which is at most a quarter of its side. `odd`
    /// means a single generation from an odd one, under a rule whose background alternates. Throws
    /// Cancelled when the budget is spent; the same call then resumes. On return the store has room
    /// for half of `headroom`.
    Id centre_after(Id square, int level, std::uint64_t generations, bool odd,
                    const Budget& budget);

    /// Does another thread's job.
    void help(const SharedSquares& job);

    std::size_t take_work_count() { return std::exchange(work_count_, 0); }

    void keep_work(Collector& collector) const;
    void relocate(const Collector& collector);
    /// Lets go of the unfinished step, if there is one.
    void drop_work();

private:
    struct LevelWork {
        /// The squares of this level whose results are wanted.
        std::vector<Id> wanted;
        /// Those of them that are being solved together.
        std::vector<Id> batch;
        /// The current batch's squares one level down, which are later replaced by their results.
        std::vector<Id> parts;
        /// The parts from the first half of the step, kept during the second. An interrupted step
        /// resumes by way of their results, so a collection must keep those.
        std::vector<Id> first_parts;
    };

    /// A stretch of the whole step's progress. It is not reported if its size is 0.
    struct ProgressSpan {
        float from, size;
        ProgressSpan part(float start, float length) const
        {
            return {from + start * size, length * size};
        }
    };

    void replace_by_results(std::vector<Id>& squares, int level, std::uint64_t generations,
                            ProgressSpan progress);
    void forget_short_steps();
    void claim_short_results(std::span<const Id> squares, std::uint64_t generations);
    bool worth_sharing(std::size_t squares, int level) const;
    void take_shortcuts(std::vector<Id>& squares, int level);
    void solve(std::span<const Id> squares, int level, std::uint64_t generations,
               ProgressSpan progress);
    void find_unknown(std::span<const Id> squares, Id Branch::*result, std::vector<Id>& wanted);
    void solve_branches(std::span<const Id> batch, int level, std::uint64_t generations,
                        ProgressSpan progress);
    void solve_blocks(std::span<const Id> batch, std::uint64_t generations);
    void split_in_nine(std::span<const Id> batch, std::vector<Id>& parts);
    void group_in_four(const std::vector<Id>& parts);
    void take_centres(int level, std::vector<Id>& parts);
    void evolve_quads(std::size_t count, unsigned generations, Id* leaves);
    void record(std::span<const Id> batch, int level, std::uint64_t generations);
    void poll(std::size_t work, ProgressSpan progress);
    void make_room();

    Store& store_;
    const LeafKernel& kernel_;
    SolverThreads& solver_threads_;
    int thread_;
    std::function<void(const Budget&)> prepare_;
    std::vector<LevelWork> levels_;
    StreamShortcut streams_;
    /// The value of Branch::short_step for each length. Only the caller's thread takes short steps.
    std::unordered_map<std::uint64_t, std::uint16_t> step_names_;

    const Budget* budget_ = nullptr;
    bool odd_ = false;
    std::size_t work_since_poll_ = 0;
    std::size_t work_count_ = 0;

    // Scratch space, which never lasts across a collection.
    std::array<Quad, headroom> quads_;
    std::array<Id, headroom> ids_;
    /// A hash table by which find_unknown() drops repeats. Between calls it is all `nothing`.
    std::array<Id, 4096> met_{};
};

} // namespace life::hashlife
