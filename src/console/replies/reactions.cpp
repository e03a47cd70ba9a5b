#include "life/console/replies/reactions.hpp"

#include "life/analysis/objects/names.hpp"
#include "life/console/display/json.hpp"
#include "life/console/display/picture.hpp"
#include "life/console/replies/object_words.hpp"
#include "life/core/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace life {
namespace {

using Effect = Reaction::Effect;
using Flow = Reaction::Flow;

/// As in a census, the most common come first.
std::vector<std::pair<std::string, std::uint64_t>> by_frequency(const ObjectCounts& counts)
{
    std::vector<std::pair<std::string, std::uint64_t>> rows(counts.begin(), counts.end());
    std::ranges::stable_sort(rows, std::greater(), [](const auto& row) { return row.second; });
    return rows;
}

/// "2 blocks and a glider". `counts` must not be empty.
std::string counts_text(const ObjectCounts& counts, const Rule& rule)
{
    constexpr std::size_t most_named = 3;
    auto rows = by_frequency(counts);
    std::ranges::stable_partition(rows, std::not_fn(is_spaceship_row));
    std::vector<NamedObjects> objects;
    for (const auto& [apgcode, count] : rows) {
        // Looking up a name runs the object, so it is done only for those that are shown.
        const bool shown = objects.size() < most_named;
        objects.push_back(
            object_from_apgcode(apgcode, shown ? object_name(apgcode, rule) : "", count));
    }
    return listed_objects(objects, most_named);
}

/// "a block is lost", "2 blocks are saved".
std::string counts_clause(const ObjectCounts& counts, const Rule& rule, std::string_view verb)
{
    const bool one = counts.size() == 1 && counts.begin()->second == 1;
    return fmt::format("{} {} {}", counts_text(counts, rule), one ? "is" : "are", verb);
}

/// "the glider is eaten", "2 gliders are eaten" where others fly on, "some gliders are eaten".
std::string ships_clause(const Reaction& reaction, const Rule& rule, std::string_view verb)
{
    const bool from_stream = reaction.stream != Flow::goes_on;
    if (!from_stream && (reaction.spares_ships || !reaction.census)) {
        return counts_clause(reaction.lost, rule, verb);
    }
    const auto& [apgcode, count] = *reaction.lost.begin();
    const std::string name = reaction.lost.size() == 1 ? object_name(apgcode, rule) : "";
    const bool one = !from_stream && reaction.lost.size() == 1 && count == 1;
    return fmt::format("{} {}{} {}", reaction.stream == Flow::thins ? "some" : "the",
                       name.empty() ? "spaceship" : name, one ? " is" : "s are", verb);
}

std::string headings_text(const Reaction& reaction)
{
    return listed_headings(std::vector(reaction.headings.begin(), reaction.headings.end()));
}

std::string oscillator_text(const Reaction& reaction)
{
    return "an oscillator of period " + count_text(reaction.new_period);
}

/// What differs from leaving the board alone, part by part.
std::string differences_text(const Reaction& reaction, const Rule& rule, const std::string& when)
{
    ObjectCounts lost = reaction.lost;
    std::vector<std::string> parts;
    const auto add_if = [&](bool applies, const std::function<std::string()>& part) {
        if (applies) {
            parts.push_back(part());
        }
    };
    add_if(!reaction.made.empty(), [&] { return counts_text(reaction.made, rule) + when; });
    add_if(reaction.new_period != 0, [&] { return oscillator_text(reaction); });
    add_if(!reaction.headings.empty(), [&] { return "a stream flies " + headings_text(reaction); });
    add_if(!reaction.saved.empty(), [&] { return counts_clause(reaction.saved, rule, "saved"); });
    add_if(reaction.breaks_piece, [] { return "the piece breaks"; });
    add_if(reaction.changes_machine, [] { return "a gun or oscillator is changed"; });
    add_if(!reaction.changes_machine && reaction.stream != Flow::goes_on, [&] {
        return reaction.stream == Flow::stops ? "the stream stops" : "the stream thins";
    });
    // Beside other changes, leave out lost ships: for a stream their count depends on the time.
    if (!parts.empty() && (!reaction.census || reaction.stream != Flow::goes_on)) {
        std::erase_if(lost, is_spaceship_row);
    }
    add_if(!lost.empty(), [&] { return counts_clause(lost, rule, "lost"); });
    return joined(parts, "; ");
}

std::string changes_text(const Reaction& reaction, const World& board)
{
    const std::string when =
        (reaction.time_is_exact ? " at " : " by ") + count_text(board.generation + reaction.time);
    if (reaction.effect == Effect::piece_broken || !reaction.is_told_by_census()) {
        return differences_text(reaction, board.rule, when);
    }
    if (reaction.census->empty()) {
        return "nothing is left" + when;
    }
    return (reaction.census == reaction.made ? "" : "it all ends as ") +
           counts_text(*reaction.census, board.rule) + when;
}

/// The verdict, without how long it holds.
std::string effect_text(const Reaction& reaction, const World& board)
{
    switch (reaction.effect) {
    case Effect::ships_looped:
        return oscillator_text(reaction);
    case Effect::ships_eaten:
        return ships_clause(reaction, board.rule, "eaten");
    case Effect::ships_turned:
        return ships_clause(reaction, board.rule, "sent " + headings_text(reaction));
    case Effect::objects_changed:
    case Effect::piece_broken:
        return changes_text(reaction, board);
    default:
        return "no contact";
    }
}

std::string seek_json(const SeekResult& result, const SeekRequest& request,
                      const std::vector<std::string>& patterns, const DisplayStyle& look)
{
    const World& board = request.board;
    const auto object_json = [&](const std::pair<std::string, std::uint64_t>& row) {
        return objects_json(row.first, row.second, object_name(row.first, board.rule));
    };
    const auto outcome_json = [&](const SeekOutcome& outcome) {
        const auto until = outcome.reaction.until;
        const auto line_json = [&](const PatternForm& way) {
            return json_string(place_line(way, patterns[outcome.piece], look));
        };
        return JsonObject()
            .list("objects", by_frequency(outcome.objects), object_json)
            .count("count", outcome.ways.size())
            .raw("command", line_json(outcome.ways.front()))
            .list("commands", outcome.ways, line_json)
            .flag("settles", outcome.reaction.census.has_value())
            .text("summary", reaction_text(outcome.reaction, board))
            .count_if_any("until", until ? std::optional(board.generation + *until) : std::nullopt);
    };
    return JsonObject()
        .list("outcomes", result.outcomes, outcome_json)
        .count("tried", result.tried)
        .count("no_contact", result.no_contact)
        .count("unsettled", result.unsettled)
        .count("blocked", result.blocked + result.unreachable)
        .count_if_any("off_goal", request.goal.kind == SeekGoal::Kind::any
                                      ? std::nullopt
                                      : std::optional<Count>(result.off_goal))
        .str();
}

std::string seek_summary(const SeekResult& result)
{
    std::vector<std::string> others;
    const auto add = [&](std::uint64_t count, std::string_view one, std::string_view several) {
        if (count > 0) {
            others.push_back(fmt::format("{} {}", count_text(count), count == 1 ? one : several));
        }
    };
    add(result.off_goal, "fails the goal", "fail the goal");
    add(result.no_contact, "misses", "miss");
    add(result.unsettled, "has not settled", "have not settled");
    add(result.blocked, "has no room", "have no room");
    add(result.unreachable, "could not have flown in", "could not have flown in");
    return fmt::format(
        "{} from {}{}{}.",
        result.outcomes.empty() ? "No outcome" : counted(result.outcomes.size(), "outcome"),
        counted(result.tried, "placement"), others.empty() ? "" : "; ", joined(others, ", "));
}

/// What to try next, if no placement meets a goal.
std::string seek_advice(const SeekResult& result, const SeekRequest& request)
{
    const std::set<std::uint64_t>& periods = result.other_periods;
    if (periods.size() > 2) {
        return fmt::format("Loops close here with periods {}, {} and others up to {}.",
                           *periods.begin(), *std::next(periods.begin()), *periods.rbegin());
    }
    if (!periods.empty()) {
        return fmt::format("A loop closes here with period {}.", fmt::join(periods, " or "));
    }
    return request.radius < max_seek_radius
               ? fmt::format("Try another cell, or a radius above {}.", request.radius)
               : "Try another cell.";
}

/// `piece` is empty unless the seek had several.
Block outcome_block(const SeekOutcome& outcome, const World& board, const Command& command,
                    const std::string& piece, const DisplayStyle& look)
{
    const Reaction& reaction = outcome.reaction;
    const int columns = look.surface.thumbnail_width;
    const World shown{.cells =
                          reaction.effect == Effect::objects_changed && !reaction.made_cells.empty()
                              ? reaction.made_cells
                              : outcome.ways.front().piece.cells};
    std::vector<Line> caption;
    for (const std::string& line :
         wrapped(reaction_text(reaction, board), look.surface.list_width - columns - 2)) {
        caption.push_back({look.accent(line)});
    }
    caption.push_back({look.faint(counted(outcome.ways.size(), "way") +
                                  (piece.empty() ? "" : " with " + piece))});
    return {captioned_thumbnail(shown, caption, look), command, caption.size() - 1};
}

} // namespace

std::string reaction_text(const Reaction& reaction, const World& board)
{
    if (reaction.effect == Effect::unknown) {
        const std::string ticks = counted(reaction.time, "tick");
        return can_name_reactions(board)
                   ? "cannot tell: not settled after " + ticks
                   : fmt::format("cannot tell under this rule; shown after {}", ticks);
    }
    // The time limit comes first, so that a narrow screen does not cut it off.
    const std::string span =
        reaction.until
            ? fmt::format("up to generation {}: ", count_text(board.generation + *reaction.until))
            : "";
    return span + effect_text(reaction, board);
}

std::string place_line(const PatternForm& form, std::string_view pattern, const DisplayStyle& look)
{
    std::string command =
        fmt::format("place {} {}", pattern, look.cell(form.piece.frame.top_left()));
    if (form.orientation != Orientation{}) {
        command += fmt::format(" {}", form.orientation.words());
    }
    return form.phase == 0 ? command : fmt::format("{} +{}", command, form.phase);
}

List seek_list(const SeekResult& result, const SeekRequest& request,
               const std::vector<std::string>& patterns,
               const std::function<Action(const Piece&)>& land, const DisplayStyle& look)
{
    List list{List::Kind::places, {"Seek"}};
    Page& page = list.page;
    if (look.surface.json) {
        page.json = seek_json(result, request, patterns, look);
        return list;
    }
    constexpr std::size_t most_listed = 40;
    const int width = result.outcomes.empty() ? look.surface.width : look.surface.list_width;
    page.add_text(seek_summary(result), width);
    if (result.outcomes.empty() && request.goal.kind != SeekGoal::Kind::any) {
        page.add_text(seek_advice(result, request), width);
    }
    for (std::size_t i = 0; i < std::min(result.outcomes.size(), most_listed); ++i) {
        const SeekOutcome& outcome = result.outcomes[i];
        std::vector<PieceChoice>& ways = list.ways.emplace_back();
        for (const PatternForm& way : outcome.ways) {
            FloatingPiece piece(way.piece);
            piece.phase = way.phase;
            piece.orientation = way.orientation;
            ways.push_back(
                {piece, {land(way.piece), place_line(way, patterns[outcome.piece], look)}});
        }
        page.add({});
        page.blocks.push_back(outcome_block(outcome, request.board, ways.front().command,
                                            patterns.size() > 1 ? patterns[outcome.piece] : "",
                                            look));
    }
    if (result.outcomes.size() > most_listed) {
        page.add({});
        page.add({look.faint(
            fmt::format("--json lists all {}.", counted(result.outcomes.size(), "outcome")))});
    }
    return list;
}

} // namespace life
