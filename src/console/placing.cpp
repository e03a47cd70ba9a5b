#include "life/console/placing.hpp"

#include "life/rule/table/marked_rule.hpp"

#include <fmt/format.h>

namespace life {
namespace {

void offer_rule(ChangeContext& context, Rule rule)
{
    const Rule& current = context.world().rule;
    rule.grid = current.grid;
    if (rule == current || rule == plain_rule(current)) {
        return;
    }
    const std::string difference =
        fmt::format("The pattern is for {}, and the game runs {}.", rule.name(), current.name());
    if (!context.can_steer()) {
        context.warn(difference);
        return;
    }
    const auto switch_rule = [rule](ChangeContext& asked) {
        asked.apply(change::SetRules{rule, asked.world().mutation});
        asked.note("The rule is now " + rule.name() + ".");
    };
    context.present(Question{difference + " Switch?", {switch_rule}});
}

FloatingPiece posed(const Context& context, const Piece& piece, const Pose& pose)
{
    FloatingPiece result(piece);
    if (pose.phase != 0) {
        result.evolve(pose.phase, context.world().rule, context.engine(), context.budget());
        const auto bounds = result.cells.bounds();
        if (!bounds) {
            throw Error(fmt::format("the pattern has died out after {} ticks", pose.phase));
        }
        result.frame = *bounds;
    }
    for (int turn = 0; turn < pose.orientation.quarter_turns; ++turn) {
        result.turn(Turn::clockwise);
    }
    if (pose.orientation.mirrored) {
        result.turn(Turn::left_right);
    }
    return result;
}

} // namespace

void land_piece(ChangeContext& context, const Piece& piece, std::string name)
{
    context.apply(change::PlacePiece{std::move(name), piece, context.settings().paste});
    context.steer([](ViewState& state) { state.floating.reset(); });
    context.echo(fmt::format("Placed {}.", counted(piece.cells.population(), "cell")));
}

void float_or_land(ChangeContext& context, const FloatingPiece& piece,
                   const std::optional<Point>& cell, std::string name)
{
    if (context.can_steer() && !cell) {
        context.steer([&](ViewState& state) { state.lift(piece); });
    } else {
        const Point top_left = cell.value_or(context.cursor());
        land_piece(context, piece.moved_to(widen(top_left)), std::move(name));
    }
}

void place_pattern(ChangeContext& context, const PatternFile& file,
                   const std::optional<Point>& cell, const Pose& pose)
{
    if (!file.world.bounds() && !file.world.rule.cells().definition().empty()) {
        // A rule file on its own.
        offer_rule(context, file.world.rule);
        return;
    }
    float_or_land(context, posed(context, piece_from(file.world), pose), cell, "place");
    context.warn(file.warnings);
    if (file.has_rule) {
        offer_rule(context, file.world.rule);
    }
}

} // namespace life
