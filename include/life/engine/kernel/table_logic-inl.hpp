// Rules that are any 3 by 3 table, looked up for one cell of every byte at a time. The classes
// have the operation that logic-inl.hpp describes.

// Highway includes this file once for each target.
#if defined(LIFE_ENGINE_KERNEL_TABLE_LOGIC_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef LIFE_ENGINE_KERNEL_TABLE_LOGIC_INL
#undef LIFE_ENGINE_KERNEL_TABLE_LOGIC_INL
#else
#define LIFE_ENGINE_KERNEL_TABLE_LOGIC_INL
#endif

#include "life/engine/kernel/rows-inl.hpp"
#include "life/engine/kernel/rule_circuit.hpp"

HWY_BEFORE_NAMESPACE();
namespace life::HWY_NAMESPACE {

#if HWY_TARGET == HWY_SCALAR

/// Any 3 by 3 table, cell by cell, where there are no vectors.
template <class D>
class TableLogic {
public:
    using V = hn::Vec<D>;

    explicit TableLogic(const RuleCircuit& circuit) : outcomes_(circuit.lower_outcomes) {}

    template <std::size_t count>
    void step(const SummedRow<V>& above, const V* cells, const SummedRow<V>& below, V* next) const
    {
        using Lane = hn::TFromD<D>;
        for (std::size_t i = 0; i < count; ++i) {
            const Lane north = hn::GetLane(i > 0 ? cells[i - 1] : above.centre);
            const Lane middle = hn::GetLane(cells[i]);
            const Lane south = hn::GetLane(i + 1 < count ? cells[i + 1] : below.centre);
            Lane row = 0;
            for (unsigned x = 0; x + 2 < 8 * sizeof(Lane); ++x) {
                const Lane byte = outcomes_[(north >> x & 7) + 8 * (middle >> x & 7)];
                row |= (byte >> (south >> x & 7) & 1) << (x + 1);
            }
            next[i] = hn::Set(D{}, row);
        }
    }

private:
    BlockOutcomes outcomes_;
};

#else

template <class D>
using BytesOf = hn::Vec<hn::Repartition<std::uint8_t, D>>;

/// Finds bytes of a table by shuffles of 16 bytes, which every kind of vector has.
template <class D>
class ShuffleLookup {
public:
    using Bytes = BytesOf<D>;

    explicit ShuffleLookup(const BlockOutcomes& table)
    {
        for (int i = 0; i < 4; ++i) {
            const Bytes part = hn::LoadDup128(bytes, &table[16 * i]);
            steps_[i] = i == 0 ? part : part ^ hn::LoadDup128(bytes, &table[16 * (i - 1)]);
        }
    }

    /// steps_[i] is the XOR of the table's 16-byte parts i and i - 1. A shuffle gives zero for a
    /// negative index, so XORing all four lookups leaves the entry from the index's own part.
    HWY_INLINE Bytes at(Bytes index) const
    {
        Bytes found = hn::Zero(bytes);
        LIFE_UNROLL(4)
        for (int i = 0; i < 4; ++i) {
            const Bytes rest = index - hn::Set(bytes, static_cast<std::uint8_t>(16 * i));
            constexpr bool ignores_middle_bits = HWY_TARGET <= HWY_SSE4;
            found = found ^ hn::TableLookupBytesOr0(steps_[i], ignores_middle_bits
                                                                   ? rest
                                                                   : rest & hn::Set(bytes, 0x8f));
        }
        return found;
    }

private:
    static constexpr hn::DFromV<Bytes> bytes{};

    Bytes steps_[4];
};

#if HWY_TARGET <= HWY_AVX3

/// As ShuffleLookup, in one instruction, for vectors of 64 bytes on a processor with VBMI.
template <class D>
class PermuteLookup {
public:
    using Bytes = BytesOf<D>;

    explicit PermuteLookup(const BlockOutcomes& table)
        : table_(hn::LoadU(hn::DFromV<Bytes>{}, table.data()))
    {
    }

    HWY_INLINE Bytes at(Bytes index) const
    {
        // The intrinsic would need VBMI for the whole target.
        Bytes found;
        asm("vpermb %2, %1, %0" : "=v"(found.raw) : "v"(index.raw), "v"(table_.raw));
        return found;
    }

private:
    Bytes table_;
};

#endif

/// Any 3 by 3 table. Each of eight passes looks up one cell of every byte. Vectors must have 16
/// bytes or more.
template <class D, class Lookup = ShuffleLookup<D>>
class TableLogic {
public:
    using V = hn::Vec<D>;

    explicit TableLogic(const RuleCircuit& circuit)
        : upper_outcomes_(circuit.upper_outcomes), lower_outcomes_(circuit.lower_outcomes)
    {
    }

    template <std::size_t count>
    HWY_INLINE void step(const SummedRow<V>& above, const V* cells, const SummedRow<V>& below,
                         V* next) const
    {
        // Bit n of a byte is the outcome for the cell whose west neighbour is bit n.
        Bytes found[count];
        LIFE_UNROLL(16)
        for (std::size_t i = 0; i < count; ++i) {
            found[i] = hn::Zero(bytes);
        }
        for (int pass = 0; pass < 8; ++pass) {
            const Bytes bit = hn::Set(bytes, static_cast<std::uint8_t>(1 << pass));
            const V distance = hn::Set(D{}, pass);
            Bytes north = triples(above.centre, distance);
            Bytes upper = triples(cells[0], distance);
            LIFE_UNROLL(8)
            for (std::size_t i = 0; i < count; i += 2) {
                const Bytes lower = triples(cells[i + 1], distance);
                const Bytes south = triples(i + 2 < count ? cells[i + 2] : below.centre, distance);
                const Bytes pair =
                    upper | hn::BitCast(bytes, hn::ShiftLeft<3>(hn::BitCast(D{}, lower)));
                found[i] = with_outcome(found[i], bit, upper_outcomes_.at(pair), north);
                found[i + 1] = with_outcome(found[i + 1], bit, lower_outcomes_.at(pair), south);
                north = lower;
                upper = south;
            }
        }
        LIFE_UNROLL(16)
        for (std::size_t i = 0; i < count; ++i) {
            next[i] = hn::ShiftLeft<1>(hn::BitCast(D{}, found[i]));
        }
    }

private:
    using Bytes = BytesOf<D>;
    static constexpr hn::DFromV<Bytes> bytes{};

    static HWY_INLINE Bytes triples(V cells, [[maybe_unused]] V distance)
    {
        // SSE4 shifts all lanes by one count. From AVX2 on, a count for each lane is faster.
        const V shifted = HWY_TARGET == HWY_SSE4
                              ? hn::ShiftRightSame(cells, static_cast<int>(hn::GetLane(distance)))
                              : hn::Shr(cells, distance);
        return hn::BitCast(bytes, shifted) & hn::Set(bytes, 7);
    }

    static HWY_INLINE Bytes with_outcome(Bytes found, Bytes bit, Bytes outcomes, Bytes third_row)
    {
        const Bytes powers_of_two =
            hn::BitCast(bytes, hn::Set(hn::Repartition<std::uint64_t, D>{}, 0x8040'2010'0804'0201));
        const auto live = hn::TestBit(outcomes, hn::TableLookupBytes(powers_of_two, third_row));
        // Averaging with 0 or 255 shifts `found` right by one, and puts the new bit on top.
        return has_ternary_logic ? hn::IfThenElse(live, found + bit, found)
                                 : hn::AverageRound(found, hn::VecFromMask(bytes, live));
    }

    Lookup upper_outcomes_;
    Lookup lower_outcomes_;
};

#endif

} // namespace life::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
