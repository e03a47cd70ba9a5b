#include "life/console/contests/duel_pages.hpp"

#include "life/console/display/json.hpp"
#include "life/console/learning/pages.hpp"
#include "life/core/quadrant.hpp"

#include <fmt/format.h>

namespace life {
namespace {

constexpr std::string_view duel_rules =
    "Flip one cell a turn: any live cell dies, or a dead one comes alive in your colour. Then the "
    "board ticks, and a newborn takes the colour of most of its parents. Wipe out the other side, "
    "or have more cells after 30 moves each.";
constexpr std::string_view side_letters = "OX";

/// The subject of a sentence.
std::string side_subject(const Duel& duel, int side)
{
    if (duel.in_club) {
        return side == duel.in_club->own_side ? "You" : duel.in_club->rival();
    }
    if (duel.against_computer()) {
        return side == 0 ? "You" : "The computer";
    }
    return fmt::format("{} player", side_name(duel, side));
}

std::string move_story(const Duel& duel, const Duel::Move& move, const DisplayStyle& look)
{
    return fmt::format("{} {} {}.", side_subject(duel, move.before.mover()),
                       move.before.side_at(move.flip) ? "killed the cell at" : "added a cell at",
                       look.cell(move.flip));
}

Passage result_passage(const Duel& duel)
{
    const DuelPosition& position = duel.position;
    const auto winner = position.winner();
    if (!winner) {
        return {Passage::Role::hint,
                fmt::format("A draw, with {} each.", counted(position.count(0), "cell"))};
    }
    const bool beat_computer = duel.against_computer() && winner == 0;
    const bool is_won = beat_computer || (duel.in_club && winner == duel.in_club->own_side);
    std::string text =
        fmt::format("{} {}, {} to {}{}!", side_subject(duel, *winner), is_won ? "win" : "wins",
                    counted(position.count(*winner), "cell"), position.count(1 - *winner),
                    beat_computer ? with_hints_text(duel.hints) : "");
    if (beat_computer && duel.hints == 0) {
        text +=
            fmt::format(" That makes {} at {}.", counted(duel.wins, "win"), duel.opponent_word());
    }
    return {(duel.against_computer() || duel.in_club) && !is_won ? Passage::Role::wrong
                                                                 : Passage::Role::right,
            text};
}

std::string rematch_prompt(const Duel& duel, bool keys)
{
    const Opponent next = duel.next_opponent();
    return fmt::format(
        "{} for a new duel{}, or {} for the same start again.",
        keys ? "Press `Enter`" : "Type `next`",
        next == duel.opponent
            ? ""
            : fmt::format(" at {}", opponent_words.at(static_cast<std::size_t>(next))),
        keys ? "`^R`" : "`retry`");
}

std::string duel_json(const Duel& duel)
{
    const DuelPosition& position = duel.position;
    JsonObject json;
    json.count("moves", position.moves).list("cells", std::array{0, 1}, [&](int side) {
        return std::to_string(position.count(side));
    });
    if (position.over()) {
        json.count("winner", position.winner().value_or(-1) + 1);
    }
    json.text("opponent", duel.opponent_word())
        .text("seed", duel.seed)
        .list("flips", duel.latest,
              [](const Duel::Move& move) { return json_string(quadrant_text(move.flip)); });
    if (duel.in_club) {
        json.list("players", duel.in_club->players, json_string);
    }
    return JsonObject().raw("duel", json.str()).str();
}

void add_position(Page& page, const Duel& duel, const DuelPosition& position,
                  const DisplayStyle& look)
{
    const auto draw = [&](Point cell) {
        const auto side = position.side_at(cell);
        return std::string{side ? side_letters[*side] : '.', ' '};
    };
    page.add_lines(numbered_picture(DuelBoard::area, draw, look));
    page.add({DisplayStyle::strong(
        fmt::format("{} ({}) {}, {} ({}) {}.", side_name(duel, 0), side_letters[0],
                    position.count(0), side_name(duel, 1), side_letters[1], position.count(1)))});
}

} // namespace

std::string_view side_name(const Duel& duel, int side)
{
    constexpr std::array<std::string_view, 4> names{"First", "Second", "You", "Computer"};
    return duel.in_club ? std::string_view(duel.in_club->players.at(side))
                        : names.at(side + (duel.against_computer() ? 2 : 0));
}

std::string duel_title(const Duel& duel)
{
    return fmt::format("Duel against {}, seed {}",
                       duel.against_computer() ? "the computer: " + duel.opponent_word()
                       : duel.in_club          ? printable(duel.in_club->rival())
                                               : "a friend",
                       printable(duel.seed));
}

std::string duel_move_text(const Duel& duel)
{
    return duel.position.over() ? "Over"
                                : fmt::format("Move {} of {}", duel.position.moves / 2 + 1,
                                              DuelPosition::most_moves / 2);
}

std::vector<Passage> duel_passages(const Duel& duel, bool keys, const DisplayStyle& look)
{
    using enum Passage::Role;
    std::vector<Passage> passages;
    if (duel.latest.empty() || (keys && !duel.position.over())) {
        passages.push_back({story, std::string(duel_rules)});
    }
    if (!duel.latest.empty()) {
        const auto tell = [&](const Duel::Move& move) { return move_story(duel, move, look); };
        passages.push_back({hint, joined(strings_of(duel.latest, tell), " ")});
    }
    if (duel.position.over()) {
        passages.push_back(result_passage(duel));
        passages.push_back({prompt, rematch_prompt(duel, keys)});
    } else if (duel.awaits_rival()) {
        passages.push_back({prompt, fmt::format("Waiting for {} to move.{}", duel.in_club->rival(),
                                                keys ? "" : " Type `show` to look again.")});
    } else if (!keys) {
        passages.push_back({prompt, fmt::format("{} to move: type a cell as quadrant,x,y.",
                                                side_subject(duel, duel.position.mover()))});
    }
    return passages;
}

std::string flip_text(const Duel& duel, Point flip)
{
    const DuelPosition& position = duel.position;
    const int side = position.mover();
    const auto owner = position.side_at(flip);
    const int gain = position.after(flip).lead(side) - position.ticked().lead(side);
    const std::string_view deed = !owner          ? "Adding a cell here"
                                  : owner == side ? "Killing your own cell"
                                                  : "Killing their cell";
    return fmt::format(
        "{}{} {}.", duel.against_computer() || duel.in_club ? "" : side_subject(duel, side) + ": ",
        deed,
        gain == 0 ? "is no better than doing nothing"
                  : fmt::format("is {} {} than doing nothing", counted(std::abs(gain), "cell"),
                                gain > 0 ? "better" : "worse"));
}

Page duel_page(const Duel& duel, const DisplayStyle& look, std::optional<Point> flip)
{
    Page page{.json = duel_json(duel)};
    page.add({});
    page.add({look.accent(duel_title(duel)),
              look.faint(fmt::format(". {}  ({}leave)", duel_move_text(duel),
                                     duel.in_club ? "" : "hint, retry, "))});
    add_position(page, duel, duel.position, look);
    add_passages(page, duel_passages(duel, false, look), look);
    if (flip && !duel.position.over() && !duel.awaits_rival() && DuelBoard::area.contains(*flip)) {
        page.add_heading(look, fmt::format("After a flip of {}, at the cursor", look.cell(*flip)));
        add_position(page, duel, duel.position.after(*flip), look);
        page.add({{flip_text(duel, *flip)}});
    } else if (duel.latest.empty()) {
        page.add({look.faint("To see what a flip would do, type goto CELL; show.")});
    }
    return page;
}

} // namespace life
