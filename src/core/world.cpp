#include "life/core/world.hpp"

#include "life/core/error.hpp"

#include <bit>

namespace life {
namespace {

Pattern plane_or_empty(const Planes& planes, std::size_t index)
{
    return index < planes.size() ? planes[index] : Pattern{};
}

unsigned number_at(const Planes& planes, Point cell)
{
    unsigned number = 0;
    for (std::size_t bit = 0; bit < planes.size(); ++bit) {
        number |= planes[bit].contains(cell) ? 1U << bit : 0;
    }
    return number;
}

bool same_numbers(const Planes& a, const Planes& b)
{
    for (std::size_t bit = 0; bit < std::max(a.size(), b.size()); ++bit) {
        if (plane_or_empty(a, bit) != plane_or_empty(b, bit)) {
            return false;
        }
    }
    return true;
}

constexpr std::uint64_t plane_mixer = 0x9e3779b97f4a7c15;

/// Empty planes at the end make no difference.
std::uint64_t hash_planes(const Planes& planes)
{
    std::uint64_t hash = 0;
    for (std::size_t bit = planes.size(); bit-- > 0;) {
        hash = hash * plane_mixer + planes[bit].hash();
    }
    return hash;
}

bool background_flipped(const World& world)
{
    return world.rule.alternates() && world.generation.bit(0);
}

} // namespace

Pattern World::occupied() const
{
    Pattern cells = live;
    for (const Pattern& plane : decay) {
        cells = cells | plane;
    }
    return cells;
}

Pattern World::mutants() const
{
    if (!mutation.on()) {
        return {};
    }
    // No age is greater than a mutant's, so only the ones of that number need checking.
    Pattern cells = live;
    for (unsigned bits = mutation.threshold + 1; bits != 0; bits &= bits - 1) {
        cells = cells & plane_or_empty(ages, std::countr_zero(bits));
    }
    return cells;
}

std::optional<Rect> World::bounds() const
{
    auto all = live.bounds();
    for (const Pattern& plane : decay) {
        all = hull(all, plane.bounds());
    }
    return all;
}

unsigned World::state_at(Point cell) const
{
    if (live.contains(cell)) {
        return 1;
    }
    const unsigned decayed = number_at(decay, cell);
    return decayed == 0 ? 0 : decayed + 1;
}

unsigned World::age_at(Point cell) const { return number_at(ages, cell); }

World World::mapped(const std::function<Pattern(const Pattern&)>& change) const
{
    World result = *this;
    result.live = change(live);
    result.spores = change(spores);
    for (Planes* planes : {&result.decay, &result.ages}) {
        std::transform(planes->begin(), planes->end(), planes->begin(), change);
    }
    return result;
}

std::uint64_t World::hash() const
{
    std::uint64_t hash = background_flipped(*this) ? 1 : 0;
    for (const auto part : {live.hash(), spores.hash(), hash_planes(decay), hash_planes(ages)}) {
        hash = std::rotl(hash, 29) * plane_mixer + part;
    }
    return hash;
}

std::size_t World::footprint() const
{
    std::size_t bytes = sizeof(World) + live.footprint() + spores.footprint();
    for (const Planes* planes : {&decay, &ages}) {
        for (const Pattern& plane : *planes) {
            bytes += plane.footprint();
        }
    }
    return bytes;
}

bool same_state(const World& a, const World& b)
{
    return background_flipped(a) == background_flipped(b) && a.live == b.live &&
           a.spores == b.spores && same_numbers(a.decay, b.decay) && same_numbers(a.ages, b.ages);
}

void check_combination(const Rule& rule, const Mutation& mutation)
{
    if (mutation.on() && rule.states > 2) {
        throw Error("mutation has no meaning under a Generations rule, whose cells already age");
    }
    if (mutation.on() && rule.has_b0()) {
        throw Error("mutation has no meaning under a B0 rule, whose background is alive");
    }
}

} // namespace life
