#include "life/engine/hash/streams.hpp"

namespace life::hashlife {

namespace {

/// In a full step, a glider moves by the side of a square this many levels down.
constexpr int levels_to_shift = 4;
constexpr int lowest_level = Leaf::level + levels_to_shift;

/// Each level may lose one visit for this many squares that the recursion solves.
constexpr std::int64_t solved_for_each_loss = 512;
constexpr std::int64_t first_allowance = 1024;
/// Surveying a block means running it, which costs this many visits more.
constexpr std::int64_t visits_for_running_a_block = 4;
/// Limits how long a level's tries go on after they have stopped paying.
constexpr std::int64_t most_gain = 1 << 16;
/// The gain from which a level counts as paying well.
constexpr std::int64_t large_gain = 10'000;
/// Bounds the time for which a try may overrun a deadline.
constexpr std::int64_t most_visits = 1 << 18;

/// Ends a try that has taken too long, or whose ids a collection has changed.
struct TryAbandoned : std::exception {};

} // namespace

StreamShortcut::StreamShortcut(Store& store, EvolveBitmap evolve, int thread,
                               std::function<void()> make_room)
    : store_(store), evolve_(std::move(evolve)), thread_(thread), make_room_(std::move(make_room))
{
}

bool StreamShortcut::worth_trying(int level) const
{
    return level >= lowest_level && level <= Traffic::highest_level && evolve_ &&
           losses_[level] <= first_allowance + solved_ / solved_for_each_loss;
}

bool StreamShortcut::pays_well_up_to(int level) const
{
    const auto losses = std::span(losses_).first(std::min(level, Traffic::highest_level) + 1);
    return std::ranges::min(losses) < -large_gain;
}

void StreamShortcut::count_solved(std::size_t squares)
{
    solved_ += static_cast<std::int64_t>(squares);
}

Id StreamShortcut::result_of(Id square, int level, const Budget& budget)
{
    budget_ = &budget;
    top_level_ = level;
    visits_ = saved_ = 0;
    collections_ = store_.collections();
    Id result = unknown;
    try {
        const Traffic traffic = survey(square, level);
        if (traffic.opposed()) {
            choose_bands(traffic);
            result = weave_centre(square, PlacedSquare{level, {}}.part(1, 1));
        }
    } catch (const TryAbandoned&) {
        result = unknown;
    }
    const std::int64_t saved = result == unknown ? 0 : saved_;
    losses_[level] = std::max(losses_[level] + 1 + visits_ - saved, -most_gain);
    return result;
}

StreamShortcut::PlacedSquare StreamShortcut::PlacedSquare::part(int east, int south) const
{
    return {level - 1, corner + Point{Coord{east} << (level - 2), Coord{south} << (level - 2)}};
}

Traffic StreamShortcut::survey(Id square, int level)
{
    if (const Id known = read_shared(store_.branch(square).traffic); known != unknown) {
        return Traffic(store_.leaf<Leaf>(known));
    }
    const bool is_block = level == store_.block_level();
    Traffic traffic = is_block ? traffic_of_block(store_.cells_of_block(square), evolve_)
                               : sum_of_parts(square, level);
    visits_ += is_block ? visits_for_running_a_block : 0;
    remember(square, level, traffic);
    if (level >= lowest_level) {
        budget_->check();
    }
    return traffic;
}

Traffic StreamShortcut::sum_of_parts(Id square, int level)
{
    const Quad quarters = store_.quarters(square);
    // A quarter that is known to be busy saves a survey of the others.
    for (const Id quarter : quarters) {
        if (read_shared(store_.branch(quarter).traffic) == nothing) {
            return Traffic(Leaf{});
        }
    }
    const PlacedSquare whole{level, {}};
    Traffic sum;
    for (int quarter = 0; quarter < 4 && !sum.busy(); ++quarter) {
        if (quarters[quarter] != nothing) {
            sum.add(survey(quarters[quarter], level - 1), whole.quarter(quarter).corner);
        }
    }
    add_seams(quarters, whole, true, true, sum);
    return sum;
}

// Adds the blocks that straddle the square's centre, and its vertical or horizontal middle line.
void StreamShortcut::add_seams(const Quad& quarters, PlacedSquare at, bool vertical,
                               bool horizontal, Traffic& sum)
{
    if (same_key(quarters, {}) || sum.busy()) {
        return;
    }
    if (at.level == store_.block_level()) {
        sum.add(survey(join(quarters), at.level), at.corner);
        return;
    }
    const auto [north, west, centre, east, south] = store_.between(quarters);
    add_seams(centre, at.part(1, 1), false, false, sum);
    if (vertical) {
        add_seams(north, at.part(1, 0), true, false, sum);
        add_seams(south, at.part(1, 2), true, false, sum);
    }
    if (horizontal) {
        add_seams(west, at.part(0, 1), false, true, sum);
        add_seams(east, at.part(2, 1), false, true, sum);
    }
}

// Takes the first heading, and one motion for each of its bands.
void StreamShortcut::choose_bands(const Traffic& traffic)
{
    bands_.clear();
    for (Band band : traffic.bands()) {
        if (band.heading == traffic.bands().front().heading) {
            band.motions = std::bit_floor(band.motions);
            bands_.push_back(band);
        }
    }
}

// Divides the centre into squares so small that each motion moves by a whole number of them.
Id StreamShortcut::weave_centre(Id square, PlacedSquare at)
{
    if (bands_across(at).empty()) {
        return nothing;
    }
    if (at.level > top_level_ - levels_to_shift) {
        Quad quarters{};
        for (int quarter = 0; quarter < 4; ++quarter) {
            quarters[quarter] = weave_centre(square, at.quarter(quarter));
        }
        return join(quarters);
    }
    Sources sources{};
    for (int motion = 0; motion < motion_count; ++motion) {
        const Point step = step_of(headings[bands_.front().heading], motion);
        const Point from = Point{at.corner.x >> at.level, at.corner.y >> at.level} - step;
        sources[motion] = square;
        for (int bit = levels_to_shift - 1; bit >= 0; --bit) {
            sources[motion] =
                store_.quarters(sources[motion])[(from.y >> bit & 1) * 2 + (from.x >> bit & 1)];
        }
    }
    return weave(sources, at);
}

// The union of the cells that each source has in the lanes of its own motion.
Id StreamShortcut::weave(Sources sources, PlacedSquare at)
{
    const std::array motions{motions_in(sources[0], at), motions_in(sources[1], at)};
    for (int motion = 0; motion < motion_count; ++motion) {
        sources[motion] = (motions[motion] >> motion & 1) != 0 ? sources[motion] : nothing;
    }
    for (int motion = 0; motion < motion_count; ++motion) {
        const bool all_wanted = sources[motion] == nothing || motions[motion] == 1U << motion;
        if (all_wanted && sources[1 - motion] == nothing) {
            return sources[motion];
        }
    }
    if (at.level == Leaf::level) {
        return weave_leaf(sources, at.corner);
    }
    Quad quarters{};
    for (int quarter = 0; quarter < 4; ++quarter) {
        quarters[quarter] =
            weave({store_.quarters(sources[0])[quarter], store_.quarters(sources[1])[quarter]},
                  at.quarter(quarter));
    }
    const Id woven = join(quarters);
    if (sources[0] != nothing && sources[1] != nothing && woven != nothing &&
        read_shared(store_.branch(woven).traffic) == unknown) {
        // It lies in the same lanes, so the next step need not survey it.
        Traffic traffic;
        for (const Band& band : bands_across(at)) {
            traffic.add(band.placed_at(Point{} - at.corner));
        }
        remember(woven, at.level, traffic);
    }
    return woven;
}

Id StreamShortcut::weave_leaf(const Sources& sources, Point corner)
{
    const Heading& heading = headings[bands_.front().heading];
    const std::span<const Band> bands = bands_across({Leaf::level, corner});
    Leaf woven{};
    for (int motion = 0; motion < motion_count; ++motion) {
        const Leaf& source = store_.leaf<Leaf>(sources[motion]);
        for (int y = 0; y < leaf_side && sources[motion] != nothing; ++y) {
            for (std::uint32_t row = source.row(y); row != 0; row &= row - 1) {
                const int x = std::countr_zero(row);
                const auto band = std::ranges::lower_bound(
                    bands, heading.lane_of(corner + Point{x, y}), {}, &Band::last);
                woven.row(y) |= (band->motions >> motion & 1U) << x;
            }
        }
    }
    return add_leaf(woven);
}

// A bit for the motion of each band in which the square may have cells, if it is placed at `at`.
unsigned StreamShortcut::motions_in(Id square, PlacedSquare at) const
{
    if (square == nothing) {
        return 0;
    }
    const Id known = is_leaf(square) ? unknown : read_shared(store_.branch(square).traffic);
    const Traffic own = known == unknown ? Traffic() : Traffic(store_.leaf<Leaf>(known));
    unsigned across = 0;
    unsigned occupied = 0;
    for (const Band& band : bands_across(at)) {
        across |= band.motions;
        for (const Band& unplaced : own.bands()) {
            const Band other = unplaced.placed_at(at.corner);
            if (other.heading == band.heading && other.first <= band.last &&
                other.last >= band.first) {
                occupied |= band.motions;
            }
        }
    }
    // Without bands of its own along this heading, the square may have cells in any lane.
    return occupied != 0 ? occupied : across;
}

std::span<const Band> StreamShortcut::bands_across(PlacedSquare at) const
{
    const Heading& heading = headings[bands_.front().heading];
    const Coord far = (Coord{1} << at.level) - 1;
    const bool falls = heading.across.y < 0;
    const int first = heading.lane_of(at.corner + Point{0, falls ? far : 0});
    const int last = heading.lane_of(at.corner + Point{far, falls ? 0 : far});
    const std::span all(bands_.data(), bands_.size());
    return {std::ranges::lower_bound(all, first, {}, &Band::last),
            std::ranges::upper_bound(all, last, {}, &Band::first)};
}

void StreamShortcut::remember(Id square, int level, const Traffic& traffic)
{
    // Streams so far apart that only the largest squares hold both cost the recursion little.
    constexpr int nearest_levels = 2;
    if (level + nearest_levels < top_level_ && traffic.opposed()) {
        // The recursion would have met a new square here at each full step of this level.
        saved_ += std::int64_t{1} << (top_level_ - level);
    }
    const Id packed = add_leaf(traffic.packed());
    write_shared(store_.branch(square).traffic, packed);
}

Id StreamShortcut::add_leaf(const Leaf& leaf)
{
    count_visit();
    Id id = nothing;
    store_.add(std::span(&leaf, 1), &id, thread_);
    return id;
}

Id StreamShortcut::join(const Quad& quarters)
{
    count_visit();
    return store_.join(quarters, thread_);
}

// Also makes sure that the store has room for one more node.
void StreamShortcut::count_visit()
{
    if (!store_.ready()) {
        make_room_();
    }
    if (++visits_ > most_visits || store_.collections() != collections_) {
        throw TryAbandoned();
    }
}

} // namespace life::hashlife
