#include "life/tui/reaction_preview.hpp"

#include "life/analysis/reactions/reaction_runner.hpp"
#include "life/console/replies/reactions.hpp"
#include "life/core/error.hpp"
#include "life/core/work_scope.hpp"
#include "life/world/markings.hpp"

namespace life {
namespace {

PreviewedBoard preview_of(UndisturbedFuture& board, const ViewState& state, PasteMode mode,
                          bool as_it_stands, const EngineOptions& options, const Budget& budget)
{
    const World& world = board.start();
    const Point cursor = state.view.cursor;
    const auto piece =
        state.floating ? std::optional(state.floating->centred_on(cursor)) : std::nullopt;
    if (std::max(world.cells.population(), piece ? piece->cells.population() : 0) >
        max_reaction_cells) {
        return {{}, "cannot tell: there are more than " + counted(max_reaction_cells, "cell")};
    }
    if (as_it_stands) {
        constexpr std::uint64_t time = 546;
        const FutureLook* later = board.at(time, budget);
        return later == nullptr ? PreviewedBoard{{}, "cannot tell: it grows too large"}
                                : PreviewedBoard{later->cells.occupied(),
                                                 "the board in " + counted(time, "tick")};
    }
    const Pattern cell = Pattern().with_cell(cursor);
    const unsigned pen = state.pen(world.rule);
    const bool erases = !erased_by_toggle(world, cell, pen).empty();
    const World changed = piece    ? pasted(world, *piece, mode)
                          : erases ? without_cells(world, cell)
                                   : with_cells(world, cell, pen);
    UndisturbedFuture alone(
        {.rule = world.rule.on({}),
         .mutation = world.mutation,
         .generation = world.generation,
         .cells = piece ? with_markings_of(world.rule, piece->cells, piece->rule) : Cells{}},
        options);
    const Reaction reaction = ReactionRunner(board, options, budget).run(changed, alone, {});
    if (piece) {
        return {reaction.board, reaction_text(reaction, world)};
    }
    const bool heals = reaction.effect == Reaction::Effect::none && !reaction.until;
    return {reaction.board, (erases ? "without this cell, " : "with this cell, ") +
                                (heals ? "no lasting change" : reaction_text(reaction, world))};
}

} // namespace

void ReactionPreview::start(const Scene& scene, const Subject& subject)
{
    worker_.start([this, state = scene.state, world = scene.game.world(),
                   subject](const Budget& budget) {
        try {
            const WorkScope scope(budget.control);
            if (!board_ || board_revision_ != subject.revision) {
                board_ =
                    std::make_unique<UndisturbedFuture>(without_idle_markings(world), options_);
                board_revision_ = subject.revision;
            }
            answer_ =
                preview_of(*board_, state, subject.paste, subject.as_it_stands, options_, budget);
        } catch (const Error& error) {
            answer_ = {{}, error.what()};
        } catch (const std::bad_alloc&) {
            answer_ = {{}, "cannot tell within the memory limit"};
        }
    });
}

PreviewedBoard ReactionPreview::of(const Scene& scene)
{
    constexpr std::chrono::milliseconds longest_stale{80};
    if (worker_.done()) {
        worker_.finish();
        shown_ = subject_ ? answer_ : shown_;
    }
    const ViewState& state = scene.state;
    // In a puzzle it would give the answer away.
    if (!scene.settings.preview || scene.attempt || scene.duel || scene.game.running() ||
        state.selected()) {
        worker_.cancel();
        subject_.reset();
        shown_ = {};
        return {{},
                scene.attempt          ? "not in a lesson or puzzle"
                : scene.game.running() ? "pause to see it"
                                       : "not while selecting"};
    }
    Subject subject{scene.game.revision(),
                    state.view.cursor,
                    {},
                    scene.settings.paste,
                    state.pen(scene.game.world().rule)};
    if (state.floating) {
        subject.piece = {state.floating->cells, state.floating->frame};
    }
    subject.as_it_stands = !subject.piece && (latest_.piece ? latest_.revision != subject.revision
                                                            : latest_.as_it_stands &&
                                                                  latest_.cursor == subject.cursor);
    latest_ = subject;
    if (subject != subject_ && worker_.busy()) {
        worker_.cancel();
        subject_.reset();
    } else if (subject != subject_) {
        subject_ = subject;
        start(scene, subject);
    }
    if (worker_.busy() && (!subject_ || worker_.elapsed() > longest_stale)) {
        shown_ = {{}, "..."};
    }
    return shown_;
}

} // namespace life
