#include "life/engine/soup/field_kernel.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "src/engine/soup/field_kernel.cpp"
#include <hwy/foreach_target.h>

#include "life/engine/kernel/logic-inl.hpp"

#include <utility>

HWY_BEFORE_NAMESPACE();
namespace life::HWY_NAMESPACE {
namespace {

#if HWY_TARGET == HWY_SCALAR

FieldKernel field_kernel() { return {}; }

#else

/// A window has a band in each lane. The first and the last are its halo.
using BandsTag = hn::CappedTag<std::uint32_t, 16>;
using BandRows = hn::Vec<BandsTag>;
constexpr int window_bands = hn::MaxLanes(BandsTag{});

/// A bit for each lane that has a cell in these columns.
HWY_INLINE std::uint32_t bands_with(BandRows cells, std::uint32_t columns)
{
    const BandsTag d;
    // AVX2 has no test for inequality, and the highest bit of a word is never set.
    const hn::RebindToSigned<BandsTag> signed_tag;
    std::conditional_t<(window_bands > 8), std::uint16_t, std::uint8_t> lanes = 0;
    hn::StoreMaskBits(
        signed_tag,
        hn::Gt(hn::BitCast(signed_tag, cells & hn::Set(d, columns)), hn::Zero(signed_tag)),
        reinterpret_cast<std::uint8_t*>(&lanes));
    // Without this, g++ 12 may spill an AVX-512 mask as two bytes and reload it as eight.
    asm("" : "+r"(lanes));
    return lanes;
}

/// Part of a strip with its halo, on its way through a step.
struct FieldWindow {
    std::size_t strip;
    /// The band of its first lane.
    std::size_t top;
    BandRows rows[band_height];
    BandRows trail[band_height];

    // `= default` would lack the target attribute, which g++ needs to construct NEON's vectors.
    HWY_INLINE FieldWindow() {} // NOLINT(modernize-use-equals-default)

    HWY_INLINE BandRows read(const FieldSide& side, int row, int east = 0) const
    {
        return hn::LoadU(BandsTag{}, (&side[strip] + east)->words[row].data() + top);
    }

    HWY_INLINE void load(const FieldSide& present)
    {
        LIFE_UNROLL(4)
        for (int i = 0; i < band_height; ++i) {
            rows[i] = hn::Or3(hn::ShiftRight<strip_width>(read(present, i, -1)),
                              hn::ShiftLeft<strip_width>(read(present, i, 1)), read(present, i));
            trail[i] = hn::Zero(BandsTag{});
        }
    }

    template <class Logic>
    HWY_INLINE void tick(const Logic& logic)
    {
        BandRows next[band_height];
        logic.template step<band_height>(rotated_lanes<-1>(row_of(rows[band_height - 1])), rows,
                                         rotated_lanes<1>(row_of(rows[0])), next);
        LIFE_UNROLL(4)
        for (int i = 0; i < band_height; ++i) {
            rows[i] = next[i];
            trail[i] = trail[i] | next[i];
        }
    }

    /// Writes the result to `future`. Returns, for each lane, the columns that changed in any row,
    /// or when tracing, the columns that have a cell in the trail.
    template <bool tracing>
    HWY_INLINE BandRows store(const FieldSide& present, FieldSide& future) const
    {
        const BandsTag d;
        const auto own = hn::AndNot(hn::FirstN(d, 1), hn::FirstN(d, window_bands - 1));
        BandRows changes = hn::Zero(d);
        LIFE_UNROLL(4)
        for (int i = 0; i < band_height; ++i) {
            const BandRows result = (tracing ? trail[i] : rows[i]) & hn::Set(d, strip_bits);
            changes = changes | (tracing ? result : result ^ read(present, i));
            std::uint32_t* const words = future[strip].words[i].data() + top;
            if constexpr (has_ternary_logic) {
                hn::BlendedStore(result, own, d, words);
            } else {
                // AVX2's masked store is very slow on AMD's processors.
                hn::StoreU(hn::IfThenElse(own, result, read(future, i)), d, words);
            }
        }
        return hn::IfThenElseZero(own, changes);
    }
};

/// One step of a field.
template <bool tracing>
class FieldStep {
public:
    HWY_INLINE explicit FieldStep(FieldCells& field)
        : field_(field), present_(field.sides[field.present]),
          future_(field.sides[1 - field.present]), awake_(field.awake[field.present]),
          woken_(field.awake[1 - field.present]), strips_left_(std::exchange(awake_.strips, 0))
    {
        field.ever_awake.strips |= strips_left_;
    }

    template <class Logic>
    HWY_INLINE void run(const Logic& logic)
    {
        // One window's operations depend on each other, so two windows are interleaved where there
        // are enough registers. For rules other than B3/S23 that is not worth the compile time.
        constexpr bool in_pairs =
            has_ternary_logic && !tracing && std::is_same_v<Logic, ConwayLogic<BandsTag>>;
        while (strips_left_ != 0) {
            FieldWindow first;
            take_window(first);
            if constexpr (in_pairs) {
                if (strips_left_ != 0) {
                    FieldWindow second;
                    take_window(second);
                    visit(logic, first, second);
                    continue;
                }
            }
            visit(logic, first);
        }
        woken_.strips = strips_woken_;
    }

private:
    /// Places the window over the first awake band, and marks its bands as done, without a branch.
    HWY_INLINE void take_window(FieldWindow& window)
    {
        window.strip = std::countr_zero(strips_left_);
        BandSet bands = awake_.of(window.strip);
        field_.ever_awake.set(window.strip, field_.ever_awake.of(window.strip) | bands);
        window.top = lowest_bit(bands) - 1;
        bands &= bands_from[window.top + window_bands - 1];
        awake_.set(window.strip, bands);
        strips_left_ &= strips_left_ - StripSet{bands == 0};
    }

    template <class Logic, class... Windows>
    HWY_INLINE void visit(const Logic& logic, Windows&... windows)
    {
        (windows.load(present_), ...);
        HWY_UNROLL(1)
        for (int generation = 0; generation < field_step; ++generation) {
            (windows.tick(logic), ...);
        }
        (wake(windows, windows.template store<tracing>(present_, future_)), ...);
    }

    HWY_INLINE void wake(const FieldWindow& window, BandRows changes)
    {
        std::uint64_t* const words = &woken_.words[2 * window.strip + window.top / 64];
        const std::uint64_t top_bit = std::uint64_t{1} << window.top % 64;
        // Multiplying by top_bit is a 128-bit shift in one instruction.
        const auto wake_strip = [&](int east, std::uint32_t columns) HWY_ATTR {
            const std::uint64_t lanes = bands_with(changes, columns);
            const BandSet bands =
                BandSet{tracing ? lanes : lanes | lanes << 1 | lanes >> 1} * top_bit;
            words[2 * east] |= static_cast<std::uint64_t>(bands);
            words[2 * east + 1] |= static_cast<std::uint64_t>(bands >> 64);
            return StripSet{lanes != 0} << (east + 1);
        };
        StripSet strips = wake_strip(0, UINT32_MAX);
        if constexpr (!tracing) {
            strips += wake_strip(-1, west_strip_bits) + wake_strip(1, east_strip_bits);
        }
        strips_woken_ |= strips << (window.strip - 1);
    }

    FieldCells& field_;
    const FieldSide& present_;
    FieldSide& future_;
    FieldBands& awake_;
    FieldBands& woken_;
    StripSet strips_left_;
    StripSet strips_woken_ = 0;
};

template <class Logic>
int advance_field_by(const RuleCircuit& circuit, FieldCells& field, int steps)
{
    const Logic logic(circuit);
    int taken = 0;
    for (BandSet alarm = 0; taken < steps && field.awake[field.present].strips != 0 && alarm == 0;
         ++taken) {
        FieldStep<false>(field).run(logic);
        field.present = 1 - field.present;
        const FieldBands& awake = field.awake[field.present];
        for_each_strip(awake.strips & field.watched.strips,
                       [&](int x) { alarm |= awake.of(x) & field.watched.of(x); });
    }
    return taken;
}

template <class Logic>
void trace_field_by(const RuleCircuit& circuit, FieldCells& field)
{
    FieldStep<true>(field).run(Logic(circuit));
}

int advance_field(const RuleCircuit& circuit, FieldCells& field, int steps)
{
    return with_logic<BandsTag>(circuit.form, [](auto logic) {
        return &advance_field_by<typename decltype(logic)::type>;
    })(circuit, field, steps);
}

void trace_field(const RuleCircuit& circuit, FieldCells& field)
{
    with_logic<BandsTag>(circuit.form, [](auto logic) {
        return &trace_field_by<typename decltype(logic)::type>;
    })(circuit, field);
}

FieldKernel field_kernel() { return {advance_field, trace_field}; }

#endif

} // namespace
} // namespace life::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace life {

FieldKernel field_kernel_for(Target target) { return LIFE_FOR_TARGET(target, field_kernel)(); }

} // namespace life
#endif
