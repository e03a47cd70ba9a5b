#include "life/engine/hash/collector.hpp"

#include "life/core/work_scope.hpp"

namespace life::hashlife {

void Survivors::number()
{
    ranks_.reserve(bits_.size());
    std::uint32_t before = 0;
    for (const std::uint64_t word : bits_) {
        ranks_.push_back(before);
        before += std::popcount(word);
    }
}

Collector::Collector(Store& store, const Budget& budget)
    : store_(store), budget_(budget), branches_(store.branches().size()),
      leaves_(store.with_leaves([](const auto& leaves) { return leaves.size(); })),
      leaf_bytes_(store.leaf_type() == LeafType::bits ? sizeof(Leaf) : sizeof(ByteLeaf))
{
}

void Collector::keep(Id id)
{
    if (is_leaf(id)) {
        if (!leaves_.contains(place_of(id))) {
            leaves_.add(place_of(id));
        }
    } else if (!branches_.contains(id)) {
        poll();
        branches_.add(id);
        for (const Id quarter : store_.quarters(id)) {
            keep(quarter);
        }
    }
}

void Collector::keep_with_results(Id id)
{
    keep(id);
    if (id == nothing || is_leaf(id)) {
        return;
    }
    const Branch& branch = store_.branch(id);
    for (const Id result : {branch.result, branch.short_result}) {
        if (result != unknown) {
            keep(result);
        }
    }
}

bool Collector::leaves_room() const { return kept_bytes() <= store_.memory_limit() / 4 * 3; }

void Collector::compact()
{
    branches_.number();
    leaves_.number();

    // Free only the room that was never filled. What each pool did fill suits this pattern.
    store_.trim();
    store_.count_collection();
    std::size_t next = 0;
    NodePool<Branch>& branches = store_.branches();
    branches_.for_each([&](std::size_t place) {
        WorkScope::check();
        Branch branch = branches[place];
        for (Id& quarter : branch.quarters) {
            quarter = moved(quarter);
        }
        branch.result = moved(branch.result);
        branch.short_result = moved(branch.short_result);
        branch.traffic = unknown;
        branch.last_used = 0;
        branches[next++] = branch;
    });
    branches.truncate(next);

    store_.with_leaves([&](auto& leaves) {
        next = 0;
        leaves_.for_each([&](std::size_t place) {
            WorkScope::check();
            leaves[next++] = leaves[place];
        });
        leaves.truncate(next);
    });
}

Id Collector::moved(Id id) const
{
    if (id == unknown) {
        return id;
    }
    const Survivors& survivors = is_leaf(id) ? leaves_ : branches_;
    const std::uint32_t place = place_of(id);
    return survivors.contains(place) ? survivors.rank(place) | (id & leaf_flag) : unknown;
}

std::size_t Collector::kept_bytes() const
{
    constexpr std::size_t index_share = 4 * sizeof(Id);
    return branches_.count() * (sizeof(Branch) + index_share) +
           leaves_.count() * (leaf_bytes_ + index_share);
}

void Collector::keep_used(std::size_t limit)
{
    // The cap bounds the pause that a collection makes.
    constexpr std::size_t most = std::size_t{256} << 20;
    const std::size_t needed = kept_bytes();
    const std::size_t share = std::min((limit - std::min(needed, limit)) / 2, most);
    const std::size_t count = store_.branches().size();
    // A branch brings its quarters and its results, which take a few times its own room.
    const int since = start_of_last_uses(share / 4 / (store_.bytes() / count));
    for (Id id = 1; id < count && kept_bytes() < needed + share; ++id) {
        poll();
        if (store_.branch(id).last_used >= since) {
            keep_with_results(id);
        }
    }
}

int Collector::start_of_last_uses(std::size_t count)
{
    constexpr Id sampled = 17;
    std::array<std::size_t, UINT8_MAX + 1> used_at{};
    for (Id id = 1; id < store_.branches().size(); id += sampled) {
        poll();
        used_at[store_.branch(id).last_used] += sampled;
    }
    int time = used_at.size();
    for (std::size_t used = 0; used < count && time > 1;) {
        used += used_at[--time];
    }
    return time;
}

void Collector::poll()
{
    if (++visits_ % 4096 == 0 && budget_.cancelled()) {
        throw Cancelled();
    }
}

} // namespace life::hashlife
