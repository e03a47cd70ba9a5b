#include "life/engine/range/sum_kernel.hpp"

#include <bit>
#include <memory>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "src/engine/range/sum_kernel.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace life::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

constexpr int word_cells = 64;

/// For each 8 cells, how many are live up to and including each.
template <class Sum>
constexpr auto byte_sums = [] {
    std::array<std::array<Sum, 8>, 256> table{};
    for (unsigned cells = 0; cells < table.size(); ++cells) {
        for (unsigned x = 0; x < 8; ++x) {
            table[cells][x] = static_cast<Sum>(std::popcount(cells & ((2U << x) - 1)));
        }
    }
    return table;
}();

/// Computes a window's sums. Each row of table_ has the running sums along each SumLine in turn.
/// Row 0 is all zeros, and also stands for the rows above it. sums_ holds the neighbourhood sums of
/// one row of cells, and is updated row by row down the window.
template <class Sum>
class WindowSummer {
public:
    WindowSummer(const SumPlan& plan, SumWindow& window)
        : plan_(plan), window_(window), columns_(window.words * word_cells + 2 * window.margin),
          line_length_((columns_ + lanes - 1) / lanes * lanes), stride_(line_length_ * plan.lines)
    {
        constexpr std::size_t alignment = 64;
        const std::size_t bytes = (window.live_rows + 2) * stride_ * sizeof(Sum);
        std::vector<std::uint32_t>& storage = window.running_sums;
        if (const std::size_t size = (bytes + alignment) / 4 + 1; storage.size() < size) {
            storage = std::vector<std::uint32_t>();
            storage.resize(size);
        }
        void* start = storage.data();
        std::size_t space = bytes + alignment;
        table_ = static_cast<Sum*>(std::align(alignment, bytes, start, space));
        sums_ = table_ + (window.live_rows + 1) * stride_;
        std::fill_n(table_, stride_, 0);
        std::fill_n(sums_, stride_, 0);
        window.term_places.clear();
        for (const SumTerm& term : plan.terms) {
            const int line = static_cast<int>(term.line);
            window.term_places.push_back(term.y * stride_ + line * line_length_ + term.x);
        }
    }

    HWY_INLINE bool run(const SumTest& test, const Budget& budget)
    {
        // A band's running sums are used while they are still in the cache.
        constexpr int band = 16;
        for (int first = 1; first <= window_.live_rows; first += band) {
            const int end = std::min(first + band, window_.live_rows + 1);
            for (int row = first; row < end; ++row) {
                add_along_row(row);
            }
            for (int row = first; row < end && plan_.lines > 1; ++row) {
                add_along_diagonals(row);
            }
            for (int row = first; row < end; ++row) {
                if (plan_.terms.size() > 64 && budget.cancelled()) {
                    return false;
                }
                sum_row(row - plan_.range, test);
            }
        }
        return true;
    }

private:
    using Tag = hn::CappedTag<Sum, word_cells>;
    using Vector = hn::Vec<Tag>;
    static constexpr int lanes = hn::MaxLanes(Tag{});
    /// How many vectors go through the terms together.
    static constexpr int batch = std::min(word_cells / lanes, 4);

    HWY_INLINE void add_along_row(int row)
    {
        const hn::CappedTag<Sum, 8> eight;
        const auto* cells =
            reinterpret_cast<const std::uint8_t*>(&window_.live[(row - 1) * window_.live_words]);
        Sum* const out = table_ + row * stride_;
        const int bytes = columns_ / 8;
        unsigned before = 0;
        for (int i = 0; i < bytes; ++i) {
            const unsigned byte = cells[i];
            const auto base = hn::Set(eight, static_cast<Sum>(before));
            for (std::size_t x = 0; x < 8; x += hn::MaxLanes(eight)) {
                hn::StoreU(hn::Add(base, hn::LoadU(eight, &byte_sums<Sum>[byte][x])), eight,
                           out + 8 * i + x);
            }
            before += std::popcount(byte);
        }
    }

    /// The values read beyond a line's ends are arbitrary, but cancel out in every difference.
    HWY_INLINE void add_along_diagonals(int row)
    {
        const Tag tag;
        const std::ptrdiff_t length = line_length_;
        const std::ptrdiff_t stride = stride_;
        const Sum* const east = table_ + row * stride;
        for (int line = 1; line < plan_.lines; ++line) {
            Sum* const out = table_ + row * stride + line * length;
            const Sum* const above = out - stride + (line == 1 ? -1 : 1);
            for (int x = 0; x < length; x += lanes) {
                const Vector cells = hn::Sub(hn::Load(tag, east + x), hn::LoadU(tag, east + x - 1));
                hn::Store(hn::Add(cells, hn::LoadU(tag, above + x)), tag, out + x);
            }
        }
    }

    HWY_INLINE void sum_row(int row, const SumTest& test)
    {
        const int judged_row = row - 1 - window_.above;
        const int words = window_.words;
        for (int word = 0; word < words; ++word) {
            Sum* const sums = sums_ + word * word_cells;
            const std::ptrdiff_t place = row * stride_ + window_.margin + word * word_cells;
            for (int x = 0; x < word_cells; x += batch * lanes) {
                add_terms(place + x, sums + x);
            }
            if (judged_row >= 0) {
                window_.outcomes[judged_row * words + word] =
                    test.flags.empty() ? RowOutcome{within(sums, test.sums.birth),
                                                    within(sums, test.sums.survival)}
                                       : looked_up(sums, test);
            }
        }
    }

    HWY_INLINE void add_terms(std::ptrdiff_t place, Sum* sums) const
    {
        const Tag tag;
        const std::ptrdiff_t* const places = window_.term_places.data();
        const auto source = [&](std::size_t term) {
            return table_ + std::max<std::ptrdiff_t>(place + places[term], 0);
        };
        Vector total[batch];
        LIFE_UNROLL(4)
        for (int i = 0; i < batch; ++i) {
            total[i] = hn::Load(tag, sums + i * lanes);
        }
        std::size_t term = 0;
        for (; term < plan_.paired_terms; term += 2) {
            const Sum* const added = source(term);
            const Sum* const taken = source(term + 1);
            LIFE_UNROLL(4)
            for (int i = 0; i < batch; ++i) {
                total[i] = hn::Add(total[i], hn::Sub(hn::LoadU(tag, added + i * lanes),
                                                     hn::LoadU(tag, taken + i * lanes)));
            }
        }
        if constexpr (sizeof(Sum) > 1) {
            for (; term < plan_.terms.size(); ++term) {
                const Sum* const from = source(term);
                const Vector weight = hn::Set(tag, static_cast<Sum>(plan_.terms[term].weight));
                LIFE_UNROLL(4)
                for (int i = 0; i < batch; ++i) {
                    total[i] = hn::Add(total[i], hn::Mul(weight, hn::LoadU(tag, from + i * lanes)));
                }
            }
        }
        LIFE_UNROLL(4)
        for (int i = 0; i < batch; ++i) {
            hn::Store(total[i], tag, sums + i * lanes);
        }
    }

    /// Bit x is set if sums[x] is in the set.
    HWY_INLINE static std::uint64_t within(const Sum* sums, const SumSet& set)
    {
        const Tag tag;
        std::uint64_t outside_all = UINT64_MAX;
        for (const SumInterval interval : set) {
            const Vector least = hn::Set(tag, static_cast<Sum>(interval.least));
            const Vector width = hn::Set(tag, static_cast<Sum>(interval.most - interval.least));
            std::uint64_t outside = 0;
            LIFE_UNROLL(4)
            for (int x = 0; x < word_cells; x += lanes) {
                std::uint64_t bits = 0;
                hn::StoreMaskBits(tag, hn::Gt(hn::Sub(hn::Load(tag, sums + x), least), width),
                                  reinterpret_cast<std::uint8_t*>(&bits));
                outside |= bits << x;
            }
            outside_all &= outside;
        }
        return ~outside_all;
    }

    static RowOutcome looked_up(const Sum* sums, const SumTest& test)
    {
        RowOutcome outcome;
        for (int x = word_cells - 1; x >= 0; --x) {
            const unsigned flags = test.flags[static_cast<Sum>(sums[x] - test.least)];
            outcome.birth = 2 * outcome.birth + (flags & SumTest::birth_flag);
            outcome.survival = 2 * outcome.survival + flags / SumTest::survival_flag;
        }
        return outcome;
    }

    const SumPlan& plan_;
    SumWindow& window_;
    int columns_;
    std::ptrdiff_t line_length_;
    std::ptrdiff_t stride_;
    Sum* table_ = nullptr;
    Sum* sums_ = nullptr;
};

bool sum_window(const SumPlan& plan, const SumTest& test, SumWindow& window, const Budget& budget)
{
    switch (plan.bytes_per_sum) {
    case 1:
        return WindowSummer<std::uint8_t>(plan, window).run(test, budget);
    case 2:
        return WindowSummer<std::uint16_t>(plan, window).run(test, budget);
    default:
        return WindowSummer<std::uint32_t>(plan, window).run(test, budget);
    }
}

} // namespace
} // namespace life::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace life {

SumKernel* sum_kernel_for(Target target) { return LIFE_FOR_TARGET(target, sum_window); }

} // namespace life
#endif
