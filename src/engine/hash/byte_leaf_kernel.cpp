#include "life/engine/hash/leaf_kernel.hpp"
#include "life/engine/kernel/tree_kernel.hpp"

namespace life::hashlife {

namespace {

class ByteLeafKernel final : public LeafKernel {
public:
    ByteLeafKernel(const RuleTree& tree, Target target) : kernel_(tree, target) {}

    void evolve(const BlockBatch& batch, Store& store, int thread) const override
    {
        const std::size_t count = batch.quads.size();
        const ByteLeaf* const pool = &store.leaf<ByteLeaf>(nothing);
        for (const Quad& quad : batch.quads) {
            for (const Id id : quad) {
                __builtin_prefetch(&pool[place_of(id)]);
            }
        }
        // The blocks lie side by side, so that each generation is one run of whole rows.
        const std::size_t stride = count * block_side;
        alignas(64) std::array<ByteBlocks, 2> buffers;
        std::uint8_t* cells = buffers[0].data() + spare;
        std::uint8_t* next = buffers[1].data() + spare;
        for (std::size_t i = 0; i < count; ++i) {
            load_block(pool, batch.quads[i], cells + i * block_side, stride);
        }
        // Each generation needs one ring of cells fewer than the one before.
        for (std::size_t margin = centre_margin + 1 - batch.generations; margin <= centre_margin;
             ++margin) {
            kernel_.evolve(cells + margin * stride, static_cast<std::ptrdiff_t>(stride),
                           (block_side - 2 * margin) * stride, next + margin * stride);
            std::swap(cells, next);
        }
        std::array<ByteLeaf, BlockBatch::most_blocks> centres;
        for (std::size_t i = 0; i < count; ++i) {
            store_centre(cells + i * block_side, stride, centres[i]);
        }
        store.add(std::span(centres).first(count), batch.centres, thread);
    }

private:
    static constexpr std::size_t block_side = std::size_t{2} * ByteLeaf::side;
    static constexpr std::size_t centre_margin = block_side / 4;
    /// Padding before and after the blocks, since the kernel reads and writes past their ends.
    static constexpr std::size_t spare = 2 * TreeKernel::overrun;
    using ByteBlocks =
        std::array<std::uint8_t, BlockBatch::most_blocks * block_side * block_side + 2 * spare>;

    static void load_block(const ByteLeaf* pool, const Quad& quad, std::uint8_t* block,
                           std::size_t stride)
    {
        for (std::size_t quarter = 0; quarter < quad.size(); quarter += 2) {
            const ByteLeaf& west = pool[place_of(quad[quarter])];
            const ByteLeaf& east = pool[place_of(quad[quarter + 1])];
#pragma GCC unroll 8
            for (int y = 0; y < ByteLeaf::side; ++y, block += stride) {
                const std::array row{west.rows[y], east.rows[y]};
                std::memcpy(block, row.data(), block_side);
            }
        }
    }

    static void store_centre(const std::uint8_t* block, std::size_t stride, ByteLeaf& centre)
    {
#pragma GCC unroll 8
        for (int y = 0; y < ByteLeaf::side; ++y) {
            std::memcpy(&centre.rows[y], block + (centre_margin + y) * stride + centre_margin,
                        ByteLeaf::side);
        }
    }

    TreeKernel kernel_;
};

} // namespace

std::unique_ptr<LeafKernel> make_byte_leaf_kernel(const RuleTree& tree, Target target)
{
    return std::make_unique<ByteLeafKernel>(tree, target);
}

} // namespace life::hashlife
