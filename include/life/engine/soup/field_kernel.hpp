#pragma once

#include "life/engine/kernel/target.hpp"
#include "life/engine/wide_bits.hpp"

#include <array>
#include <bit>
#include <cstdint>

namespace life {

struct RuleCircuit;

// A field is a row of upright strips, each cut across into bands of four rows. A step advances
// four generations. It covers the bands that are awake with windows, which may start at any band.

constexpr int field_step = 4;
constexpr int strip_count = 32;
constexpr int strip_width = 32 - 2 * field_step;
constexpr int band_count = 128;
constexpr int band_height = field_step;

/// A row of a strip is these bits of a word. A window fills the others from the strips beside it.
constexpr std::uint32_t strip_bits = ((1U << strip_width) - 1) << field_step;
/// The cells that can reach the strips to the west and the east in one step.
constexpr std::uint32_t west_strip_bits = ((1U << field_step) - 1) << field_step;
constexpr std::uint32_t east_strip_bits = west_strip_bits << (strip_width - field_step);

/// A bit for each band of a strip.
using BandSet = WideBits;
/// A bit for each strip.
using StripSet = std::uint32_t;

/// Each band with all those below it. Looking it up is quicker than a shift of 128 bits.
inline constexpr auto bands_from = [] {
    std::array<BandSet, band_count + 16> sets{};
    for (int band = 0; band < band_count; ++band) {
        sets[band] = ~BandSet{0} << band;
    }
    return sets;
}();

template <class Visit>
void for_each_strip(StripSet strips, Visit visit)
{
    for (; strips != 0; strips &= strips - 1) {
        visit(std::countr_zero(strips));
    }
}

struct alignas(64) FieldStrip {
    /// By row of the band, and then by band. A vector so holds one row of several bands, and the
    /// rows below those are the next vector. There is room for a window to overhang the last band.
    std::array<std::array<std::uint32_t, band_count + 16>, band_height> words;

    std::uint32_t& row(unsigned y) { return words[y % band_height][y / band_height]; }
    std::uint32_t row(unsigned y) const { return words[y % band_height][y / band_height]; }
};

/// With a strip to spare, so that the two sides are not a multiple of 4096 bytes apart. A processor
/// would then take loads from one to depend on stores to the other.
using FieldSide = std::array<FieldStrip, strip_count + 1>;

/// Some of a field's bands.
struct FieldBands {
    /// Two for each strip, the upper bands first, and one for a window to overhang.
    std::array<std::uint64_t, 2 * strip_count + 1> words;
    /// The strips that have any.
    StripSet strips;

    BandSet of(std::size_t strip) const
    {
        return BandSet{words[2 * strip + 1]} << 64 | words[2 * strip];
    }

    /// It leaves `strips` to the caller.
    void set(std::size_t strip, BandSet bands)
    {
        words[2 * strip] = static_cast<std::uint64_t>(bands);
        words[2 * strip + 1] = static_cast<std::uint64_t>(bands >> 64);
    }

    void add(std::size_t strip, BandSet bands)
    {
        set(strip, of(strip) | bands);
        strips |= 1U << strip;
    }
};

struct FieldCells {
    /// The present and the future. A band that is asleep is the same in both.
    std::array<FieldSide, 2> sides;
    /// For each side, the bands within four cells of a change. The future's has none.
    std::array<FieldBands, 2> awake;
    int present;
    FieldBands ever_awake;
    FieldBands watched;
};

/// The outermost strips and bands must never wake.
struct FieldKernel {
    /// Stops early when all is asleep, or when a watched band wakes. Gives the steps taken.
    int (*advance)(const RuleCircuit& circuit, FieldCells& field, int steps);
    /// For the bands that are awake, makes the future side the union of the next four generations.
    /// They fall asleep, and the future's awake bands are those in which that union is not empty.
    void (*trace)(const RuleCircuit& circuit, FieldCells& field);
};

/// Its functions are null if the target has no vectors.
FieldKernel field_kernel_for(Target target);

} // namespace life
