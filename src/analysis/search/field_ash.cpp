#include "life/analysis/search/field_ash.hpp"

#include "life/analysis/settling/ash.hpp"

// A trail is the connected cells that are live at some time in a step. Nearly every object is one
// trail, and those have few shapes. Only if a trail needs its neighbours are whole islands used.

namespace life {

std::size_t FieldAshNamer::SmallTrailHash::operator()(const SmallTrail& trail) const noexcept
{
    return (trail.places * 0x9e37'79b9'7f4a'7c15 + trail.live) * 0xbf58'476d'1ce4'e5b9 >> 32;
}

auto FieldAshNamer::small_trail_of(std::span<const TrailCell> trail) -> std::optional<SmallTrail>
{
    Point corner = trail.front().place;
    for (const TrailCell& cell : trail) {
        corner = {std::min(corner.x, cell.place.x), std::min(corner.y, cell.place.y)};
    }
    SmallTrail small;
    for (const TrailCell& cell : trail) {
        const Point offset = cell.place - corner;
        if ((offset.x | offset.y) >= 8) {
            return std::nullopt;
        }
        small.places |= std::uint64_t{1} << (offset.x + 8 * offset.y);
        small.live |= std::uint64_t{cell.live_now} << (offset.x + 8 * offset.y);
    }
    return small;
}

FieldAshNamer::Apgcodes FieldAshNamer::apgcodes_of(std::span<const TrailCell> trail)
{
    CellList cells;
    std::vector<Point> places;
    for (const TrailCell& cell : trail) {
        places.push_back(cell.place);
        if (cell.live_now) {
            cells.emplace_back(cell.place);
        }
    }
    if (cells.empty()) {
        return {};
    }
    sort_cells(cells);
    const Point corner = move_to_origin(cells);
    const Orbit* orbit = orbits_.orbit_of(cells, field_step);
    if (orbit == nullptr || orbit->moves()) {
        return {};
    }
    std::sort(places.begin(), places.end());
    for (const CellList& phase : orbit->phases) {
        for (const Point cell : phase) {
            if (!std::binary_search(places.begin(), places.end(), cell + corner)) {
                return {};
            }
        }
    }
    Apgcodes apgcodes;
    for (const SeparateObject& object : orbits_.objects_in(*orbit)) {
        apgcodes.push_back(&*all_apgcodes_.insert(object.apgcode).first);
    }
    return apgcodes;
}

bool FieldAshNamer::add_group(std::span<const TrailCell> trail, Apgcodes& apgcodes)
{
    const auto add = [&](const Apgcodes& more) {
        for (const std::string* apgcode : more) {
            apgcodes.push_back(apgcode);
        }
        return !more.empty();
    };
    const auto small = small_trail_of(trail);
    if (!small) {
        return add(apgcodes_of(trail));
    }
    auto known = known_.find(*small);
    if (known == known_.end()) {
        known = known_.emplace(*small, apgcodes_of(trail)).first;
    }
    return add(known->second);
}

void FieldAshNamer::add_apgcodes(SoupField& field, Apgcodes& apgcodes)
{
    constexpr std::size_t most_known = 20'000;
    if (known_.size() > most_known) {
        known_.clear();
    }
    const auto add = [this, &apgcodes](std::span<const TrailCell> trail) {
        return add_group(trail, apgcodes);
    };
    const std::size_t before = apgcodes.size();
    if (!field.for_each_trail(1, add)) {
        apgcodes.resize(before);
        field.for_each_trail(island_reach, add);
    }
}

} // namespace life
