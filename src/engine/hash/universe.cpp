#include "life/engine/hash/universe.hpp"

#include "life/core/error.hpp"

namespace life::hashlife {

namespace {

struct StoreFull : std::exception {};

} // namespace

Universe::Universe(const Rule& rule, Target target, std::size_t memory_limit)
    : store_(memory_limit), solver_(store_, LeafKernel(rule, target),
                                    [this](const Budget& budget) {
                                        if (!collect(budget)) {
                                            throw StoreFull();
                                        }
                                    }),
      mirror_(store_)
{
}

bool Universe::load(const Pattern& pattern)
{
    tree_ = {};
    landmark_ = nothing;
    solver_.drop_work();
    const std::optional<Tree> tree = mirror_.tree_of(pattern);
    tree_ = tree.value_or(Tree{});
    return tree.has_value();
}

Universe::Outcome Universe::step(std::uint64_t generations, bool odd, const Budget& budget)
{
    try {
        solver_.make_room(budget);
        // Cells move one place in a generation at most, and must end within the centre.
        Tree wide = padded(store_, padded(store_, tree_));
        while (Wide{1} << (wide.level - 3) < generations) {
            wide = padded(store_, wide);
        }
        const Id centre = odd ? solver_.centre_after_odd_tick(wide.root, wide.level, budget)
                              : solver_.centre_after(wide.root, wide.level, generations, budget);
        const Tree next = unpadded(store_, {centre, wide.level - 1, wide.centre});
        if (!within_range(store_, next)) {
            return Outcome::out_of_range;
        }
        tree_ = next;
        return Outcome::done;
    } catch (const Cancelled&) {
        return Outcome::interrupted;
    } catch (const StoreFull&) {
        solver_.drop_work();
        return Outcome::out_of_memory;
    }
}

std::optional<Rect> Universe::bounds() const
{
    if (empty()) {
        return std::nullopt;
    }
    const auto [top_left, bottom_right] = bounds_of(store_, tree_);
    return Rect::between(clamp_point(top_left), clamp_point(bottom_right));
}

bool Universe::collect(const Budget& budget)
{
    Collector collector(store_, budget);
    collector.keep(tree_.root);
    collector.keep(landmark_);
    solver_.keep_work(collector);
    if (!collector.leaves_room()) {
        return false;
    }
    collector.compact();
    tree_.root = collector.moved(tree_.root);
    landmark_ = collector.moved(landmark_);
    solver_.relocate(collector);
    mirror_.relocate(collector);
    if (store_.make_room(budget)) {
        return true;
    }
    store_.trim();
    return store_.make_room(budget);
}

} // namespace life::hashlife
