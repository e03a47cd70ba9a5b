#include "life/game/play/board.hpp"

#include "life/core/overloaded.hpp"
#include "life/game/play/floating_piece.hpp"
#include "life/world/markings.hpp"

#include <fmt/format.h>

namespace life {
namespace {

World after_erasing(const World& world, const Pattern& cells)
{
    return cells.empty() ? world : without_cells(world, cells);
}

} // namespace

// Each board counts its revisions from far beyond the last one's, so none is taken for another's.
Board::Board(const EngineOptions& engine, const Autosaving& autosaving, std::uint64_t serial)
    : game_(engine, serial << 40), autosaver_(autosaving, serial),
      snapshot_(std::make_shared<const GameState>(game_.state()))
{
}

std::shared_ptr<const GameState> Board::snapshot() const
{
    const std::lock_guard lock(mutex_);
    return snapshot_;
}

Pace Board::pace() const
{
    const std::lock_guard lock(mutex_);
    return pace_;
}

void Board::set_pace(const Pace& pace)
{
    const std::lock_guard lock(mutex_);
    pace_ = pace;
}

void Board::update_autosave(const View& view, const Settings& settings)
{
    const std::lock_guard lock(mutex_);
    autosaver_.update(*snapshot_, view, {settings, pace_});
}

void Board::publish(std::shared_ptr<const GameState> latest)
{
    const std::lock_guard lock(mutex_);
    snapshot_.swap(latest);
}

void Board::begin()
{
    game_.mark_saved();
    game_.forget_history();
    publish(std::make_shared<const GameState>(game_.state()));
    autosaver_.begin(game_);
}

std::string Board::apply(const Change& wanted, const ChangeOptions& options)
{
    using namespace change;
    const Budget& budget = options.budget;
    std::string name;
    game_.set_by_hand(options.by_hand);
    std::visit(
        Overloaded{
            [&](const SetCells& edit) { set_cells(edit); },
            [&](const PlacePiece& edit) { place(edit); },
            [&](ClearEnvelope) { clear_envelope(); },
            [&](const Replace& fresh) { replace(fresh); },
            [&](const SetRules& next) { game_.change_rules(next.rule, next.mutation, next.ages); },
            [&](const SetNotes& next) { game_.change_notes(next.notes); },
            [&](const Start& start) { game_.start(start.ticks, start.lookahead); },
            [&](Stop) { game_.stop(); },
            [&](const Step& step) { game_.step(step.ticks, budget, options.on_progress); },
            [&](const Back& back) { game_.back(back.ticks, budget); },
            [&](Reset) { game_.reset(); },
            [&](Undo) { name = game_.undo(); },
            [&](Redo) { name = game_.redo(); },
            [&](const Visit& stop) {
                game_.visit(stop.origin, stop.generation, stop.board, budget);
            },
            [&](const Return& earlier) { game_.return_to(earlier.moment, earlier.name); },
            [&](const Restore& saved) { game_.restore(saved.moment); },
            [&](const Resume& saved) { resume(saved); },
        },
        wanted);
    return name;
}

void Board::set_cells(const change::SetCells& edit)
{
    const World rest = after_erasing(game_.world(), edit.erased);
    game_.edit(edit.drawn.empty() ? rest : with_cells(rest, edit.drawn, edit.state),
               edit.erased | edit.drawn, edit.name, edit.credit);
    if (edit.continues) {
        game_.merge_latest_changes();
    }
}

void Board::place(const change::PlacePiece& edit)
{
    const Piece& piece = edit.piece;
    // Cutting out a whole pattern and pasting it again only moves it, so it keeps its notes.
    const bool moved = piece.source == game_.era().board;
    game_.edit(pasted(after_erasing(game_.world(), edit.erased), piece, edit.mode), edit.area(),
               edit.name, moved ? Credit::keep : Credit::if_any_cell);
    if (edit.continues) {
        game_.merge_latest_changes();
    }
}

void Board::clear_envelope()
{
    const World& world = game_.world();
    if (!world.rule.cells().unmarked()) {
        throw Error(
            fmt::format("{} keeps no envelope; 'rule history' starts one", world.rule.name()));
    }
    const World cleared = without_envelope(world);
    game_.edit(cleared, world.cells.occupied() - cleared.cells.occupied(), "clear envelope",
               Credit::keep);
}

void Board::replace(const change::Replace& fresh)
{
    game_.replace(fresh.world, fresh.notes, fresh.name);
    if (fresh.worth == change::Replace::Worth::saved) {
        game_.mark_saved();
    } else if (fresh.worth == change::Replace::Worth::disposable) {
        game_.mark_disposable();
    }
    if (fresh.continues) {
        game_.merge_latest_changes();
    }
}

void Board::resume(const change::Resume& saved)
{
    game_.resume(saved.timeline);
    auto latest = std::make_shared<const GameState>(game_.state());
    // Both change under one lock, or update_autosave() could write the old game to the new file.
    const std::lock_guard lock(mutex_);
    autosaver_.take_over(*latest, saved.file);
    snapshot_.swap(latest);
}

} // namespace life
