#include "life/analysis/reactions/reaction.hpp"

namespace life {
namespace {

std::uint64_t total_of(const ObjectCounts& counts)
{
    std::uint64_t total = 0;
    for (const auto& [apgcode, count] : counts) {
        total += count;
    }
    return total;
}

} // namespace

bool Reaction::is_told_by_census() const
{
    if (!census || census == made || changes_machine) {
        return census.has_value();
    }
    return stream == Flow::goes_on && total_of(lost) > 2 &&
           total_of(lost) + total_of(made) > total_of(*census);
}

} // namespace life
