#include "life/engine/range/area_stepper.hpp"

#include "life/engine/pattern_size.hpp"

namespace life {
namespace {

constexpr Coord within_tile = leaf_size - 1;

Point tile_holding(const Rect& part) { return square_index_of(part.top_left()); }

/// The bits of a tile's row that lie in this part of the tile.
std::uint64_t columns_of_part(const Rect& part)
{
    return UINT64_MAX << (part.left & within_tile) & UINT64_MAX >> (~part.right & within_tile);
}

SumTest sum_test_for(const RangeRule& rule, bool odd_generation)
{
    constexpr std::size_t most_intervals_compared = 32;
    constexpr int most_flags = 1 << 20;
    SumTest test{.sums = rule.stored_sums(odd_generation),
                 .least = rule.neighbourhood().least_sum()};
    const int most = rule.neighbourhood().most_sum();
    if (test.sums.birth.size() + test.sums.survival.size() > most_intervals_compared &&
        most - test.least < most_flags) {
        for (int sum = test.least; sum <= most; ++sum) {
            test.flags.push_back((has_sum(test.sums.birth, sum) ? SumTest::birth_flag : 0) |
                                 (has_sum(test.sums.survival, sum) ? SumTest::survival_flag : 0));
        }
    }
    return test;
}

/// RangePlan::spread. A cell far from the live cells has too few of their rows in range to be born.
int spread_of_births(const RangeRule& rule)
{
    const int row_sum =
        (2 * rule.range() + 1) * std::max(rule.neighbourhood().heaviest_weight(), 1);
    int rows_needed = rule.range() + 1;
    for (const bool odd : {false, true}) {
        if (const SumSet& birth = rule.stored_sums(odd).birth; !birth.empty()) {
            rows_needed = std::min(rows_needed, (birth.front().least + row_sum - 1) / row_sum);
        }
    }
    return rule.range() + 1 - std::max(rows_needed, 1);
}

/// One row of a tile under a rule with decay. The planes after the first count a dying cell's
/// ticks.
void tick_decaying_row(std::span<Bitmap> planes, Coord y, RowOutcome outcome, std::uint64_t columns,
                       int states)
{
    std::uint64_t dying = 0;
    std::uint64_t at_last_state = columns;
    for (std::size_t plane = 1; plane < planes.size(); ++plane) {
        const std::uint64_t digit = planes[plane][y];
        dying |= digit;
        at_last_state &= ((states - 2) >> (plane - 1) & 1) != 0 ? digit : ~digit;
    }
    const std::uint64_t live = planes[0][y];
    const std::uint64_t fails = live & ~outcome.survival & columns;
    planes[0][y] = (live & ~fails) | (outcome.birth & ~live & ~dying & columns);
    std::uint64_t carry = (dying & columns) | fails;
    for (std::size_t plane = 1; plane < planes.size(); ++plane) {
        const std::uint64_t digit = planes[plane][y];
        planes[plane][y] = (digit ^ carry) & ~at_last_state;
        carry &= digit;
    }
}

} // namespace

RangePlan::RangePlan(const RangeRule& rule, Target target)
    : kernel(sum_kernel_for(target)), sums(sum_plan_for(rule.neighbourhood())),
      tests{sum_test_for(rule, false), sum_test_for(rule, true)}, states(rule.states()),
      alternates(rule.background() == Background::alternating), spread(spread_of_births(rule))
{
}

std::size_t RangePlan::working_bytes(const Rect& area) const
{
    const Rect window = with_margin(area, sums.range + leaf_size / 2);
    return window.width() * window.height() * sums.lines * sums.bytes_per_sum +
           sums.terms.size() * sizeof(std::ptrdiff_t);
}

bool AreaStepper::step(const RangeBoard& board, const RangePlan& plan, bool odd_generation,
                       Rect area, const Budget& budget)
{
    const int range = plan.sums.range;
    std::optional<Rect> occupied;
    seen_.clear();
    board.for_each_part(with_margin(area, range), leaf_level, [&](const Rect& part, Point offset) {
        const RangeBoard::RangeTile* tile = board.find(tile_holding(part));
        if (const auto cells = tile != nullptr ? overlap(part, *tile->extent) : std::nullopt) {
            seen_.push_back({tile->planes.data(), *cells, offset});
            occupied = hull(occupied.value_or(cells->moved(offset)), cells->moved(offset));
        }
    });
    const auto reached = occupied ? overlap(area, with_margin(*occupied, plan.spread)) : occupied;
    if (!reached) {
        return true;
    }
    area = *reached;

    const int margin = (range + 2 + 7) / 8 * 8;
    const Rect cells{(area.left & ~within_tile) - margin, std::max(occupied->top, area.top - range),
                     (area.right | within_tile) + margin, area.bottom + range};
    window_.words = static_cast<int>(cells.width() - 2 * margin) / leaf_size;
    window_.height = static_cast<int>(area.height());
    window_.margin = margin;
    window_.above = static_cast<int>(area.top - cells.top);
    window_.outcomes.resize(std::max(window_.outcomes.size(), area.height() * window_.words));
    fill_window(cells);
    if (!plan.kernel(plan.sums, plan.tests[odd_generation], window_, budget)) {
        return false;
    }
    board.for_each_part(area, leaf_level,
                        [&](const Rect& part, Point) { update_tile(board, plan, area, part); });
    return true;
}

void AreaStepper::fill_window(const Rect& cells)
{
    const std::size_t words = (cells.width() + within_tile) / leaf_size;
    window_.live_rows = static_cast<int>(cells.height());
    window_.live_words = static_cast<int>(words);
    window_.live.assign(words * cells.height(), 0);
    for (const SeenCells& seen : seen_) {
        const auto shown = overlap(seen.part.moved(seen.offset), cells);
        if (!shown) {
            continue;
        }
        const Rect part = shown->moved(Point{} - seen.offset);
        const std::uint64_t columns = columns_of_part(part);
        const Point to = shown->top_left() - cells.top_left();
        const Coord from_bit = part.left & within_tile;
        const Coord to_bit = to.x & within_tile;
        const bool spills = to_bit + static_cast<Coord>(part.width()) > leaf_size;
        const std::uint64_t* from = &(*seen.live)[part.top & within_tile];
        std::uint64_t* out = &window_.live[to.y * words + to.x / leaf_size];
        for (std::size_t y = 0, height = part.height(); y < height; ++y) {
            const std::uint64_t bits = (from[y] & columns) >> from_bit;
            out[y * words] |= bits << to_bit;
            if (spills) {
                out[y * words + 1] |= bits >> (leaf_size - to_bit);
            }
        }
    }
}

void AreaStepper::update_tile(const RangeBoard& board, const RangePlan& plan, const Rect& area,
                              const Rect& part)
{
    if (update_count_ == updates_.size()) {
        updates_.emplace_back();
    }
    TileUpdate& update = updates_[update_count_];
    update.index = tile_holding(part);
    const RangeBoard::RangeTile* old = board.find(update.index);
    std::vector<Bitmap>& planes = update.tile.planes;
    if (old != nullptr) {
        planes = old->planes;
    } else {
        planes.assign(board.planes(), Bitmap{});
    }

    const std::uint64_t columns = columns_of_part(part);
    const Coord words = window_.words;
    Coord next = (part.top - area.top) * words + update.index.x - tile_holding(area).x;
    Bitmap& live = planes[0];
    for (Coord y = part.top & within_tile; y <= (part.bottom & within_tile); ++y, next += words) {
        const RowOutcome outcome = window_.outcomes[next];
        if (plan.states > 2) {
            tick_decaying_row(planes, y, outcome, columns, plan.states);
        } else {
            live[y] ^= ((outcome.birth & ~live[y]) | (~outcome.survival & live[y])) & columns;
        }
    }

    const std::uint64_t restless = plan.alternates ? UINT64_MAX : 0;
    Bitmap occupied{};
    Bitmap changed{};
    for (std::size_t plane = 0; plane < planes.size(); ++plane) {
        const Bitmap& before = old != nullptr ? old->planes[plane] : empty_bitmap;
        const Bitmap& after = planes[plane];
        for (int y = 0; y < leaf_size; ++y) {
            occupied[y] |= after[y];
            changed[y] |= (after[y] ^ before[y]) | (after[y] & restless);
        }
    }
    const Point corner = square_area(update.index).top_left();
    if (const auto change = bounds_of_bitmap(changed, corner)) {
        update.changed = *change;
        update.tile.extent = bounds_of_bitmap(occupied, corner);
        ++update_count_;
    }
}

} // namespace life
