#pragma once

#include "life/engine/kernel/bitboard.hpp"
#include "life/engine/kernel/kernel_plan.hpp"
#include "life/engine/kernel/slots.hpp"
#include "life/engine/kernel/target.hpp"
#include "life/engine/kernel/window_memo.hpp"

namespace life {

/// What every visit of one step does. A tile is an array of boards: all planes, twice over.
struct TileStep {
    const KernelPlan* plan = nullptr;
    /// The index in a tile of the first board to read, and of the first to write.
    int present = 0;
    int future = 0;
    /// 1 or halo_size.
    int generations = 1;
    bool odd_generation = false;
    /// The planes past these are empty, and will stay so during the step.
    int planes = 1;
    /// If false, no mutant or spore takes part in the step, which allows a faster path.
    bool mutants_possible = true;
};

/// A cell's neighbours depend on only this many of its planes: the live cells and the spores.
constexpr int visible_planes = 2;

/// What a tile at the edge of a bounded grid needs besides its neighbours.
struct EdgeCells {
    const Window* inside = nullptr;
    /// For each visible plane, the cells seen across the joins. Null where nothing is joined.
    const Window* joined = nullptr;
};

/// The kernels for one instruction set.
struct TileKernel {
    RowOrder order;
    /// Writes the future boards of these tiles of a chunk, none of them at the grid's edge. Returns
    /// the tiles to wake: those whose windows hold a cell that this writing changed.
    Slots (*visit)(const TileStep& step, const Links& links, Slots tiles, WindowMemo& memo);
    /// The same for one tile at the edge.
    Slots (*visit_edge)(const TileStep& step, const Links& links, int slot, const EdgeCells& edge);
    /// Advances a window by itself. `to` may be `from`.
    void (*evolve)(const RuleCircuit& circuit, const Window& from, Window& to, int generations);
};

TileKernel tile_kernel_for(Target target);

} // namespace life
