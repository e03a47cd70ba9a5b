#pragma once

#include "life/engine/kernel/target.hpp"
#include "life/engine/wide_bits.hpp"

#include <array>
#include <bit>
#include <cstdint>

namespace life {

struct RuleCircuit;

// The field of a SoupField is cut into vertical strips, and each strip into bands of four rows. A
// step advances four generations. It computes the awake bands through windows: runs of bands in one
// strip that fill a vector. A window may start at any band.

constexpr int field_step = 4;
constexpr int strip_count = 32;
constexpr int strip_width = 32 - 2 * field_step;
constexpr int band_count = 128;
constexpr int band_height = field_step;

/// The bits of a word that hold a strip's row. A window fills the rest from the strips beside it.
constexpr std::uint32_t strip_bits = ((1U << strip_width) - 1) << field_step;
/// The cells that can reach the strips to the west and the east in one step.
constexpr std::uint32_t west_strip_bits = ((1U << field_step) - 1) << field_step;
constexpr std::uint32_t east_strip_bits = west_strip_bits << (strip_width - field_step);

/// A bit for each band of a strip.
using BandSet = WideBits;
/// A bit for each strip.
using StripSet = std::uint32_t;

/// bands_from[n] is band n and all below it. The lookup is quicker than a 128-bit shift.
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
    /// Indexed by row within the band, then by band. So a vector holds the same row of several
    /// bands. The 16 spare words let a window overhang the last band.
    std::array<std::array<std::uint32_t, band_count + 16>, band_height> words;

    std::uint32_t& row(unsigned y) { return words[y % band_height][y / band_height]; }
    std::uint32_t row(unsigned y) const { return words[y % band_height][y / band_height]; }
};

/// The spare strip keeps the two sides from lying a multiple of 4096 bytes apart, which would make
/// the processor stall loads from one behind stores to the other.
using FieldSide = std::array<FieldStrip, strip_count + 1>;

/// Some of a field's bands.
struct FieldBands {
    /// Two for each strip, the upper bands first, and one for a window to overhang.
    std::array<std::uint64_t, 2 * strip_count + 1> words;
    /// The strips that have a band in the set.
    StripSet strips;

    BandSet of(std::size_t strip) const
    {
        return BandSet{words[2 * strip + 1]} << 64 | words[2 * strip];
    }

    /// Does not update `strips`.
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
    /// For each side, the bands within four cells of a change. The future's set starts empty.
    std::array<FieldBands, 2> awake;
    int present;
    FieldBands ever_awake;
    FieldBands watched;
};

/// The outermost strips and bands must never wake.
struct FieldKernel {
    /// Stops early when all is asleep, or when a watched band wakes. Gives the steps taken.
    int (*advance)(const RuleCircuit& circuit, FieldCells& field, int steps);
    /// Writes the union of the next four generations of the awake bands to the future side. The
    /// present's awake set is emptied, and the future's gets the bands where that union has cells.
    void (*trace)(const RuleCircuit& circuit, FieldCells& field);
};

/// Its functions are null if the target has no vectors.
FieldKernel field_kernel_for(Target target);

} // namespace life
