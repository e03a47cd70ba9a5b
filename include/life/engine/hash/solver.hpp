#pragma once

#include "life/engine/hash/collector.hpp"
#include "life/engine/hash/leaf_kernel.hpp"

#include <functional>
#include <vector>

namespace life::hashlife {

/// HashLife's recursion: finds the future of a square's centre from those of smaller squares.
///
/// It works on a batch of squares of one level at a time, so that the cache misses of a whole
/// batch overlap. All the ids in use lie in one frame for each level, where a collection in the
/// middle of a step can find and change them.
class Solver {
public:
    /// `collect` is called when the store is full. It must make room there or throw.
    Solver(Store& store, const LeafKernel& kernel, std::function<void(const Budget&)> collect);

    /// The centre of the square after `generations`, which is at most a quarter of its side.
    /// Throws Cancelled when the budget is spent; asked again, it goes on from where it was.
    /// Leaves the store with room for half of `headroom`.
    Id centre_after(Id square, int level, std::uint64_t generations, const Budget& budget);
    /// The same for one generation from an odd one, under a rule that alternates.
    Id centre_after_odd_tick(Id square, int level, const Budget& budget);

    void make_room(const Budget& budget)
    {
        if (!store_.make_room(budget)) {
            collect_(budget);
        }
    }

    void keep_work(Collector& collector) const;
    void relocate(const Collector& collector);
    /// Lets go of the unfinished step, if there is one.
    void drop_work();

private:
    struct Frame {
        /// The squares of this level whose results are wanted.
        std::vector<Id> wanted;
        /// For the batch in hand, the squares one level down, and later their results.
        std::vector<Id> parts;
    };

    /// A stretch of the whole step's progress.
    struct Share {
        float from, size;
        Share part(float start, float length) const { return {from + start * size, length * size}; }
    };

    Id run(Id square, int level, std::uint64_t generations, const Budget& budget);
    void replace_by_results(std::vector<Id>& squares, int level, std::uint64_t generations,
                            Share share);
    void claim_short_results(std::span<const Id> squares, std::uint64_t name);
    void queue_unknown(std::span<const Id> squares, Id Branch::*result, std::vector<Id>& wanted);
    void solve_branches(std::span<const Id> batch, int level, std::uint64_t generations,
                        Share share);
    void solve_blocks(std::span<const Id> batch, std::uint64_t generations);
    void split_in_nine(std::span<const Id> batch, std::vector<Id>& parts);
    void group_in_four(const std::vector<Id>& parts);
    void take_centres(int level, std::vector<Id>& parts);
    void evolve_quads(std::size_t count, unsigned generations, Id* leaves);
    void record(std::span<const Id> batch, int level, std::uint64_t generations);
    void poll(std::size_t work, Share share);
    void unqueue();

    Store& store_;
    LeafKernel kernel_;
    std::function<void(const Budget&)> collect_;
    std::vector<Frame> frames_;

    const Budget* budget_ = nullptr;
    bool odd_ = false;
    std::size_t work_since_poll_ = 0;

    // Scratch space, which never lasts across a collection.
    std::array<Quad, headroom> quads_;
    std::array<Id, headroom> ids_;
    std::array<Leaf, 32> leaves_;
};

} // namespace life::hashlife
