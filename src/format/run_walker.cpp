#include "life/format/run_walker.hpp"

#include "life/format/text/limits.hpp"
#include "life/format/writing.hpp"
#include "life/world/cell_planes.hpp"

#include <algorithm>
#include <tuple>
#include <unordered_map>

namespace life {
namespace {

/// The size of a tree if each shared node is counted wherever it occurs. Both figures are capped at
/// max_text_size.
struct FlatSize {
    std::size_t leaves = 0;
    /// Places within a bitmap's row where a run ends and another begins.
    std::size_t edges = 0;
};

FlatSize flat_size(const NodePtr& node, std::unordered_map<const Node*, FlatSize>& known,
                   const Budget& budget)
{
    if (!node) {
        return {};
    }
    if (const auto found = known.find(node.get()); found != known.end()) {
        return found->second;
    }
    budget.check();
    FlatSize size;
    if (node->is_leaf()) {
        size.leaves = 1;
        for (const std::uint64_t row : node->bitmap()) {
            size.edges += std::popcount((row ^ row >> 1) << 1);
        }
    } else {
        for (const NodePtr& quarter : node->quarters()) {
            const FlatSize part = flat_size(quarter, known, budget);
            size = {std::min(size.leaves + part.leaves, max_text_size),
                    std::min(size.edges + part.edges, max_text_size)};
        }
    }
    return known[node.get()] = size;
}

} // namespace

RunWalker::RunWalker(const Cells& cells, const WriteOptions& options)
    : higher_planes_(planes_of(cells)), options_(options), occupied_(cells.occupied())
{
    higher_planes_.erase(higher_planes_.begin());
    // A solid area makes little text, but each of its bitmaps has to be listed and walked.
    constexpr std::size_t bytes_per_leaf = 128;
    std::unordered_map<const Node*, FlatSize> known;
    const FlatSize size = flat_size(occupied_.root(), known, options.budget);
    check_written_size(std::max(Wide{size.leaves} * bytes_per_leaf, Wide{size.edges} + 1), options);
    least_runs_ = size.edges;
    leaves_.reserve(size.leaves);
    std::size_t steps = 0;
    const auto pace = [&] {
        if (++steps % leaves_between_checks == 0) {
            options.budget.check();
        }
    };
    occupied_.for_each_leaf([&](Point corner, const Bitmap& rows) {
        pace();
        leaves_.push_back({corner, &rows});
    });
    std::sort(leaves_.begin(), leaves_.end(), [&](const PlacedBitmap& a, const PlacedBitmap& b) {
        pace();
        return std::tie(a.corner.y, a.corner.x) < std::tie(b.corner.y, b.corner.x);
    });
}

bool RunWalker::next_band()
{
    if (visited_ == leaves_.size()) {
        return false;
    }
    options_.budget.check();
    options_.budget.report(static_cast<double>(visited_) / static_cast<double>(leaves_.size()));
    const std::size_t first = visited_;
    band_higher_.clear();
    for (; visited_ < leaves_.size() && leaves_[visited_].corner.y == leaves_[first].corner.y;
         ++visited_) {
        for (const Pattern& plane : higher_planes_) {
            options_.budget.check();
            check_written_size(Wide{band_higher_.size()} * 2 * sizeof(Bitmap), options_);
            band_higher_.push_back(plane.read(leaves_[visited_].corner));
        }
    }
    band_ = std::span(leaves_).subspan(first, visited_ - first);
    return true;
}

} // namespace life
