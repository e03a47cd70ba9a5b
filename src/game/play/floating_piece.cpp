#include "life/game/play/floating_piece.hpp"

#include "life/analysis/building/rewind.hpp"
#include "life/core/error.hpp"
#include "life/game/play/game_runner.hpp"
#include "life/rule/table/marked_rule.hpp"
#include "life/world/markings.hpp"

namespace life {

void FloatingPiece::turn(Turn turn)
{
    const Cells turned_first = turned({rule, first, frame}, turn).cells;
    static_cast<Piece&>(*this) = turned(*this, turn);
    first = turned_first;
    orientation = orientation.then(turn);
}

void FloatingPiece::evolve(Coord ticks, const Rule& board_rule, const EngineOptions& options,
                           const Budget& budget)
{
    const Wide goal = Wide{phase} + ticks;
    if (!in_range(goal)) {
        throw Error("a piece can be advanced by 2^62 ticks at most");
    }
    World world = piece_alone(*this, board_rule);
    if (ticks >= 0 && phase >= 0) {
        // Under B0, odd generations run differently.
        world.generation = phase % 2;
        cells = advanced(world, static_cast<std::uint64_t>(ticks), options, budget).cells;
    } else if (world.cells = first; goal >= 0) {
        cells = advanced(world, static_cast<std::uint64_t>(goal), options, budget).cells;
    } else {
        cells = rewound(world, static_cast<std::uint64_t>(-goal), options, budget);
    }
    phase = static_cast<Coord>(goal);
}

World piece_alone(const Piece& piece, const Rule& board_rule)
{
    World world = piece.world();
    const Rule rule = is_marked(piece.rule) ? board_rule : plain_rule(board_rule);
    if (rule.states() == piece.rule.states()) {
        world.rule = rule.on({});
    }
    return world;
}

World pasted(const World& world, const Piece& piece, PasteMode mode)
{
    switch (mode) {
    case PasteMode::copy:
        return with_piece(without_cells(world, Pattern::filled(piece.frame)), piece);
    case PasteMode::exclusive_or:
        return without_cells(with_piece(world, piece), piece.world().living() & world.living());
    default:
        return with_piece(world, piece);
    }
}

} // namespace life
