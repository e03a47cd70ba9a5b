// The three parts of a visit to one plane: gather a window, evolve it, and commit it to a board.

// Highway includes this file once for each target.
#if defined(LIFE_ENGINE_KERNEL_WINDOW_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef LIFE_ENGINE_KERNEL_WINDOW_INL
#undef LIFE_ENGINE_KERNEL_WINDOW_INL
#else
#define LIFE_ENGINE_KERNEL_WINDOW_INL
#endif

#include "life/engine/kernel/bitboard.hpp"
#include "life/engine/kernel/logic-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace life::HWY_NAMESPACE {

constexpr int window_vectors = window_size / lane_count;
constexpr RowOrder window_order(lane_count);

/// A window with `bits` in each row from `first` up to `end`.
constexpr Window window_with(int first, int end, std::uint64_t bits)
{
    Window window{};
    for (int row = first; row < end; ++row) {
        window.words[window_order.word_of(row)] = bits;
    }
    return window;
}

constexpr Window own_cells = window_with(halo_size, halo_size + tile_size, own_columns);
constexpr Window first_band = window_with(0, window_vectors, UINT64_MAX);
constexpr Window last_band = window_with(window_size - window_vectors, window_size, UINT64_MAX);

HWY_INLINE Rows rows_at(const Window& window, int vector)
{
    return hn::Load(RowsTag{}, window.words.data() + vector * lane_count);
}

HWY_INLINE void set_rows(Window& window, int vector, Rows rows)
{
    hn::Store(rows, RowsTag{}, window.words.data() + vector * lane_count);
}

/// Rows of the middle tile, with the halo that the tiles on either side give them.
template <class D>
HWY_INLINE hn::Vec<D> widened_rows(D d, const std::uint64_t* west, const std::uint64_t* middle,
                                   const std::uint64_t* east)
{
    return hn::Or3(hn::ShiftRight<tile_size>(hn::Load(d, west)),
                   hn::ShiftLeft<tile_size>(hn::Load(d, east)), hn::Load(d, middle));
}

HWY_INLINE void gather(Bitboard* const* link, int board, Window& window)
{
    const auto at = [&](int x, int y) -> const Bitboard& {
        return link[x + y * link_stride][board];
    };
    alignas(32) std::uint64_t above[halo_size];
    alignas(32) std::uint64_t below[halo_size];
    const hn::CappedTag<std::uint64_t, halo_size> edge;
    for (std::size_t i = 0; i < halo_size; i += hn::MaxLanes(edge)) {
        hn::Store(
            widened_rows(edge, &at(-1, -1).bottom[i], &at(0, -1).bottom[i], &at(1, -1).bottom[i]),
            edge, above + i);
        hn::Store(widened_rows(edge, &at(-1, 1).top[i], &at(0, 1).top[i], &at(1, 1).top[i]), edge,
                  below + i);
    }
    const RowsTag d;
    const std::uint64_t* const west = at(-1, 0).words.data();
    const std::uint64_t* const middle = at(0, 0).words.data();
    const std::uint64_t* const east = at(1, 0).words.data();
    LIFE_UNROLL(16)
    for (int i = 0; i < window_vectors; ++i) {
        const int word = i * lane_count;
        Rows rows = widened_rows(d, west + word, middle + word, east + word);
        if (i < halo_size) {
            rows = hn::OrAnd(rows, hn::Set(d, above[i]), rows_at(first_band, 0));
        } else if (const int row = i - (window_vectors - halo_size); row >= 0) {
            rows = hn::OrAnd(rows, hn::Set(d, below[row]), rows_at(last_band, 0));
        }
        set_rows(window, i, rows);
    }
}

/// Tiles are visited from west to east, so only a window's east side is not yet in the cache.
HWY_INLINE void prefetch_east(Bitboard* const* link, int board)
{
    link[1][board].prefetch();
    __builtin_prefetch(&link[1 - link_stride][board].bottom);
    __builtin_prefetch(&link[1 + link_stride][board].top);
}

template <class Logic>
HWY_INLINE void evolve_by(const RuleCircuit& circuit, const Window& from, Window& to,
                          int generations)
{
    const Logic rule(circuit);
    Rows cells[window_vectors];
    LIFE_UNROLL(16)
    for (int i = 0; i < window_vectors; ++i) {
        cells[i] = rows_at(from, i);
    }
    do {
        Rows next[window_vectors];
        tick_square<window_vectors>(rule, cells, next);
        LIFE_UNROLL(16)
        for (int i = 0; i < window_vectors; ++i) {
            cells[i] = next[i];
        }
    } while (--generations > 0);
    LIFE_UNROLL(16)
    for (int i = 0; i < window_vectors; ++i) {
        set_rows(to, i, cells[i]);
    }
}

using Evolve = void(const RuleCircuit&, const Window&, Window&, int);

inline void evolve(const RuleCircuit& circuit, const Window& from, Window& to, int generations)
{
    Evolve* const function = with_logic<RowsTag>(circuit.form, [](auto rule) -> Evolve* {
        return evolve_by<typename decltype(rule)::type>;
    });
    function(circuit, from, to, generations);
}

/// Writes windows to boards, and notes where that changes them.
class Committer {
public:
    HWY_INLINE Committer() : top_(hn::Zero(RowsTag{})), bottom_(top_), rest_(top_) {}

    HWY_INLINE void commit(const Window& window, Bitboard& board)
    {
        LIFE_UNROLL(16)
        for (int i = 0; i < window_vectors; ++i) {
            const Rows rows = rows_at(window, i) & rows_at(own_cells, i);
            Rows& changes = holds_border(i)                        ? top_
                            : holds_border(window_vectors - 1 - i) ? bottom_
                                                                   : rest_;
            changes = changes | (rows ^ rows_at(board, i));
            set_rows(board, i, rows);
        }
        board.copy_edges(window_order);
    }

    HWY_INLINE Reach reach() const
    {
        Window lanes;
        set_rows(lanes, 0, hn::Or3(top_, bottom_, rest_));
        set_rows(lanes, 1, bottom_);
        std::uint64_t all = 0;
        LIFE_UNROLL(8)
        for (int lane = 0; lane < lane_count; ++lane) {
            all |= lanes.words[lane];
        }
        return reach_of(hn::GetLane(top_), all, lanes.words[2 * lane_count - 1]);
    }

private:
    /// Whether the vector this far from an end of the window has rows that the next tile reads.
    static constexpr bool holds_border(int i) { return i >= halo_size && i < 2 * halo_size; }

    Rows top_;
    Rows bottom_;
    Rows rest_;
};

} // namespace life::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
