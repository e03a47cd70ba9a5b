#include "life/engine/soup/soup_field.hpp"

#include "life/engine/kernel/rule_circuit.hpp"

#include <utility>

namespace life {
namespace {

constexpr Rect whole_field{0, 0, strip_count* strip_width - 1, band_count* band_height - 1};
/// If all that is awake lies in here, the outermost strips and bands stay asleep for most_steps.
constexpr Coord side_margin = 3 * strip_width;
constexpr Coord end_margin = (SoupField::most_steps + 2) * band_height;
constexpr Rect inner_field{side_margin, end_margin, whole_field.right - side_margin,
                           whole_field.bottom - end_margin};

constexpr BandSet bands_across(const Rect& area)
{
    return bands_from[static_cast<unsigned>(area.top) / band_height] &
           ~bands_from[static_cast<unsigned>(area.bottom) / band_height + 1];
}

constexpr StripSet strips_across(const Rect& area)
{
    return (2U << (static_cast<unsigned>(area.right) / strip_width)) -
           (1U << (static_cast<unsigned>(area.left) / strip_width));
}

int last_band(BandSet bands)
{
    const auto high = static_cast<std::uint64_t>(bands >> 64);
    return high != 0 ? 127 - std::countl_zero(high)
                     : 63 - std::countl_zero(static_cast<std::uint64_t>(bands));
}

void clear_bands(FieldBands& bands)
{
    for_each_strip(std::exchange(bands.strips, 0), [&](int x) { bands.set(x, 0); });
}

Point first_cell_of(int strip, int y, std::uint32_t bits)
{
    return {strip * strip_width + std::countr_zero(bits) - field_step, y};
}

} // namespace

bool SoupField::can_run(const Rule& rule, Target target)
{
    return rule.as<LifeLikeRule>() != nullptr && rule.block_table() != nullptr &&
           field_kernel_for(target).advance != nullptr;
}

SoupField::SoupField(const Rule& rule, Target target)
    : circuit_(std::make_shared<RuleCircuit>(circuits_for(*rule.as<LifeLikeRule>())[0])),
      kernel_(field_kernel_for(target))
{
}

void SoupField::clear()
{
    for_each_strip(used_strips(), [this](int x) {
        const int first = lowest_bit(used_bands(x));
        const int count = last_band(used_bands(x)) + 1 - first;
        for (FieldSide& side : cells_->sides) {
            for (auto& words : side[x].words) {
                std::fill_n(&words[first], count, 0);
            }
        }
    });
    clear_bands(cells_->awake[0]);
    clear_bands(cells_->awake[1]);
    clear_bands(cells_->ever_awake);
    stop_watching();
    overflowed_ = false;
}

void SoupField::load(const Pattern& cells, Point centre)
{
    clear();
    const Rect bounds = cells.bounds().value_or(Rect{});
    const Point offset = centre - bounds.centre();
    cells.for_each_leaf([&](Point corner, const Bitmap& rows) {
        for (Coord y = std::max(bounds.top, corner.y); y <= std::min(bounds.bottom, corner.y + 63);
             ++y) {
            for (std::uint64_t bits = rows[y - corner.y]; bits != 0;) {
                const int x = std::countr_zero(bits);
                const std::uint64_t part = bits >> x & strip_bits >> field_step;
                flip(Point{corner.x + x, y} + offset, static_cast<std::uint32_t>(part));
                bits ^= part << x;
            }
        }
    });
}

void SoupField::flip(Point start, std::uint32_t bits)
{
    if (!inner_field.contains({start.x, start.y, start.x + strip_width, start.y})) {
        overflowed_ = true;
        return;
    }
    const auto strip = static_cast<int>(start.x / strip_width);
    const auto y = static_cast<int>(start.y);
    const std::uint64_t both = std::uint64_t{bits} << (start.x % strip_width + field_step);
    flip_piece({strip, y, static_cast<std::uint32_t>(both) & strip_bits});
    flip_piece({strip + 1, y, static_cast<std::uint32_t>(both >> strip_width) & strip_bits});
}

void SoupField::flip_piece(const RowPiece& piece)
{
    if (piece.bits == 0) {
        return;
    }
    cells_->sides[cells_->present][piece.strip].row(piece.y) ^= piece.bits;
    const BandSet bands =
        bands_from[piece.y / band_height - 1] ^ bands_from[piece.y / band_height + 2];
    const auto wake = [&](int strip, std::uint32_t columns) {
        if ((piece.bits & columns) != 0) {
            awake().add(strip, bands);
        }
    };
    wake(piece.strip - 1, west_strip_bits);
    wake(piece.strip, strip_bits);
    wake(piece.strip + 1, east_strip_bits);
}

int SoupField::advance(int steps)
{
    if (overflowed_) {
        return 0;
    }
    const int taken = kernel_.advance(*circuit_, *cells_, steps);
    BandSet bands = 0;
    for_each_strip(awake().strips, [&](int x) { bands |= awake().of(x); });
    overflowed_ = (awake().strips & ~strips_across(inner_field)) != 0 ||
                  (bands & ~bands_across(inner_field)) != 0;
    return taken;
}

void SoupField::watch(const Rect& area)
{
    // A change wakes the bands within four cells of it, so the margin need not be watched.
    if (const auto inside = overlap(area.grown(-field_step), whole_field)) {
        for_each_strip(strips_across(*inside),
                       [&](int x) { cells_->watched.add(x, bands_across(*inside)); });
    }
}

void SoupField::stop_watching() { clear_bands(cells_->watched); }

std::uint64_t SoupField::activity_hash() const
{
    std::uint64_t hash = awake().strips;
    for_each_strip(awake().strips, [&](int x) {
        const BandSet bands = awake().of(x);
        hash = std::rotl(hash, 23) * 0x9e37'79b9'7f4a'7c15 +
               static_cast<std::uint64_t>(bands ^ bands >> 64);
    });
    return hash;
}

Rect SoupField::extent() const
{
    const StripSet strips = used_strips();
    if (strips == 0) {
        return {};
    }
    BandSet bands = 0;
    for_each_strip(strips, [&](int x) { bands |= used_bands(x); });
    return {Coord{std::countr_zero(strips)} * strip_width, Coord{lowest_bit(bands)} * band_height,
            Coord{std::bit_width(strips)} * strip_width - 1,
            Coord{last_band(bands) + 1} * band_height - 1};
}

std::uint32_t SoupField::row_at(Point start) const
{
    const auto x = static_cast<unsigned>(start.x);
    const auto y = static_cast<unsigned>(start.y);
    const FieldStrip* strip = &present()[x / strip_width];
    const std::uint64_t both = strip[0].row(y) | std::uint64_t{strip[1].row(y)} << strip_width;
    return static_cast<std::uint32_t>(both >> (x % strip_width + field_step)) &
           strip_bits >> field_step;
}

bool SoupField::is_empty(const Rect& area) const
{
    const auto inside = overlap(area, whole_field);
    if (!inside) {
        return true;
    }
    std::uint32_t live = 0;
    for_each_strip(strips_across(*inside) & used_strips(), [&](int x) {
        if ((used_bands(x) & bands_across(*inside)) == 0) {
            return;
        }
        std::uint32_t columns = 0;
        for (auto y = static_cast<unsigned>(inside->top); y <= inside->bottom; ++y) {
            columns |= present()[x].row(y);
        }
        const Coord west = std::max<Coord>(inside->left - Coord{x} * strip_width, 0);
        const Coord east = std::min<Coord>(inside->right - Coord{x} * strip_width, strip_width);
        live |= columns >> field_step & ((2U << east) - (1U << west));
    });
    return live == 0;
}

void SoupField::for_small_changes(int most_bands, const std::function<bool(Point)>& visit)
{
    for_each_strip(awake().strips, [&](int x) {
        for (BandSet bands = awake().of(x); bands != 0;) {
            const int first = lowest_bit(bands);
            const int count = std::countr_one(static_cast<std::uint64_t>(bands >> first));
            bands &= bands + (BandSet{1} << first);
            if (count > most_bands) {
                continue;
            }
            // The patch's first and last bands did not change; they are awake as neighbours.
            for (int y = (first + 1) * band_height; y < (first + count - 1) * band_height;) {
                if (const std::uint32_t bits = present()[x].row(y); bits == 0) {
                    ++y;
                } else if (!visit(first_cell_of(x, y, bits)) || overflowed_) {
                    break;
                }
            }
        }
    });
}

bool SoupField::for_each_trail(int reach,
                               const std::function<bool(std::span<const TrailCell>)>& visit)
{
    const FieldSide& trails = cells_->sides[1 - cells_->present];
    FieldBands& occupied = cells_->awake[1 - cells_->present];
    clear_bands(occupied);
    awake() = cells_->ever_awake;
    kernel_.trace(*circuit_, *cells_);
    for (StripSet strips = occupied.strips; strips != 0; strips &= strips - 1) {
        const int x = std::countr_zero(strips);
        for (BandSet bands = occupied.of(x); bands != 0; bands &= bands - 1) {
            const int top = lowest_bit(bands) * band_height;
            for (int y = top; y < top + band_height; ++y) {
                while (const std::uint32_t bits = trails[x].row(y)) {
                    // Start from the row's first run of adjacent cells.
                    gather_trail({x, y, bits & ~(bits + (bits & -bits))}, reach);
                    if (!visit(trail_)) {
                        return false;
                    }
                }
            }
        }
    }
    return true;
}

/// Moves one group from the future side to trail_.
void SoupField::gather_trail(RowPiece first, int reach)
{
    FieldSide& trails = cells_->sides[1 - cells_->present];
    const auto take_near = [&](int strip, int row, std::uint32_t columns) {
        for (int y = row - reach; y <= row + reach; ++y) {
            if (const std::uint32_t bits = trails[strip].row(y) & columns) {
                trails[strip].row(y) ^= bits;
                pieces_.push_back({strip, y, bits});
            }
        }
    };
    trail_.clear();
    trails[first.strip].row(first.y) ^= first.bits;
    for (RowPiece piece = first;; piece = pieces_.back(), pieces_.pop_back()) {
        const auto [strip, y, bits] = piece;
        const std::uint32_t live = present()[strip].row(y);
        for (std::uint32_t left = bits; left != 0; left &= left - 1) {
            // Filled in place, since copying a struct that was just written field by field stalls.
            TrailCell& cell = trail_.emplace_back();
            cell.place = first_cell_of(strip, y, left);
            cell.live_now = (live & left & -left) != 0;
        }
        const std::uint32_t near = bits | bits << 1 | bits << reach | bits >> 1 | bits >> reach;
        take_near(strip, y, near);
        if ((near & ~strip_bits) != 0) {
            take_near(strip - 1, y, near << strip_width);
            take_near(strip + 1, y, near >> strip_width);
        }
        if (pieces_.empty()) {
            return;
        }
    }
}

} // namespace life
