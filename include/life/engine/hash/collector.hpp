#pragma once

#include "life/engine/hash/store.hpp"

#include <vector>

namespace life::hashlife {

/// The places of one pool that a collection keeps.
class Survivors {
public:
    explicit Survivors(std::size_t places) : bits_(places / 64 + 1) { add(0); }

    bool contains(std::size_t place) const { return (bits_[place / 64] >> place % 64 & 1) != 0; }
    void add(std::size_t place)
    {
        bits_[place / 64] |= std::uint64_t{1} << place % 64;
        ++count_;
    }
    std::size_t count() const { return count_; }

    /// Call once all are added, before rank().
    void number();
    /// How many survivors lie before this place.
    std::uint32_t rank(std::size_t place) const
    {
        const std::uint64_t below = (std::uint64_t{1} << place % 64) - 1;
        return ranks_[place / 64] + std::popcount(bits_[place / 64] & below);
    }

    template <class Visit>
    void for_each(Visit visit) const
    {
        for (std::size_t word = 0; word < bits_.size(); ++word) {
            for (std::uint64_t rest = bits_[word]; rest != 0; rest &= rest - 1) {
                visit(word * 64 + std::countr_zero(rest));
            }
        }
    }

private:
    std::vector<std::uint64_t> bits_;
    std::vector<std::uint32_t> ranks_;
    std::size_t count_ = 0;
};

/// One garbage collection: name what is needed with keep(), call compact(), then translate every
/// id that is held outside the store with moved(). Nothing changes before compact().
class Collector {
public:
    /// The keep functions throw Cancelled if the budget is cancelled. They ignore its deadline,
    /// since a collection could never finish within a short one.
    Collector(Store& store, const Budget& budget);

    void keep(Id id);
    /// Keeps a square, and its results if it has any.
    void keep_with_results(Id id);
    /// Whether what must be kept leaves enough of the memory limit to work in.
    bool leaves_room() const;
    std::size_t kept_bytes() const;
    /// Also keeps the most recently used results, in about half of the room left under `limit`.
    void keep_used(std::size_t limit);
    /// Slides all that is kept together. If it is interrupted, the store is lost.
    void compact();

    /// The new id, or `unknown` if the square was dropped.
    Id moved(Id id) const;

private:
    /// The value of Branch::last_used that about `count` branches reach or exceed.
    int start_of_last_uses(std::size_t count);
    void poll();

    Store& store_;
    const Budget& budget_;
    Survivors branches_;
    Survivors leaves_;
    std::size_t leaf_bytes_;
    unsigned visits_ = 0;
};

} // namespace life::hashlife
