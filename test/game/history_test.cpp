// What undo keeps when it cannot keep all, in memory and in a file.

#include "life/core/pattern/builder.hpp"
#include "life/game/play/game.hpp"
#include "life/game/storage/history_writer.hpp"
#include "test/support/boards.hpp"
#include "test/support/refusals.hpp"
#include "test/support/scratch.hpp"

#include <boost/test/unit_test.hpp>

#include <random>
#include <set>

namespace life {
namespace {

void draw_on(Game& game, const Pattern& cells)
{
    game.edit(with_cells(game.world(), cells), cells, "draw");
}

void comment_on(Game& game, const std::string& text)
{
    BoardNotes notes = game.moment().era->notes;
    notes.last_comment = note_line(text, notes.last_comment);
    game.change_notes(notes);
}

Pattern square_soup(Coord side, std::uint64_t seed)
{
    return random_pattern(Rect::centred(side, side), 40, seed);
}

std::string history_text(const Game& game, const HistoryRoom& room = {})
{
    std::string text;
    write_history({game.history()->timeline()}, room,
                  [&](std::string_view lines) { text += lines; }, {});
    return text;
}

Timeline timeline_in(const std::string& text)
{
    const Scratch scratch;
    return read_history(scratch.write("a.game", text), {64 << 20}).value().timeline;
}

bool reaches(const Timeline& timeline, const Pattern& cells)
{
    return std::ranges::any_of(timeline.entries, [&](const TimelineEntry& entry) {
        return entry.moment->world.cells.live() == cells;
    });
}

Pattern small_drawing() { return pattern_from({"OOO.O", "O...O"}, {5000, 5000}); }

} // namespace

BOOST_AUTO_TEST_SUITE(history)

BOOST_AUTO_TEST_CASE(undo_forgets_the_oldest_first_and_a_drawing_last)
{
    Game game({.memory_limit = 8 << 20});
    draw_on(game, small_drawing());
    for (std::uint64_t seed = 0; seed < 30; ++seed) {
        game.replace(world_of(square_soup(700, seed)), {}, "random");
    }
    BOOST_TEST(!reaches(game.history()->timeline(), square_soup(700, 0)));
    BOOST_TEST(reaches(game.history()->timeline(), square_soup(700, 25)));
    for (Coord x = 0; x < 500; ++x) {
        draw_on(game, Pattern().with_cell({x, 9000}));
        BOOST_TEST_REQUIRE(game.history()->timeline().bytes() <= game.history()->budget());
    }
    while (game.free_memory()) {
    }
    BOOST_TEST(reaches(game.history()->timeline(), small_drawing()));
}

BOOST_AUTO_TEST_CASE(a_drawing_pays_for_the_cells_that_it_shared_with_a_forgotten_moment)
{
    Game game({.memory_limit = 8 << 20});
    const Pattern corner = Pattern::filled({0, 0, 9, 9});
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        game.replace(world_of(square_soup(700, seed)), {}, "random");
        game.set_by_hand(true);
        draw_on(game, corner);
        game.set_by_hand(false);
        game.edit(without_cells(game.world(), corner), corner, "erase");
    }
    std::set<std::uint64_t> boards;
    for (const TimelineEntry& entry : game.history()->timeline().entries) {
        boards.insert(entry.board());
    }
    BOOST_TEST((boards.size() - 2) * game.world().footprint() <= game.history()->budget());
}

BOOST_AUTO_TEST_CASE(a_file_keeps_to_its_room_and_gives_it_to_the_drawings_first)
{
    Game game;
    draw_on(game, small_drawing());
    for (std::uint64_t seed = 0; seed < 4; ++seed) {
        game.step(2);
        draw_on(game, square_soup(200, seed));
    }
    game.replace(world_of(square_soup(400, 9)), {}, "random");
    const std::size_t whole = history_text(game).size();
    for (std::size_t room = 2000; room < whole; room += room / 3) {
        const std::string text = history_text(game, {.file = room});
        BOOST_TEST(text.size() <= room);
        BOOST_TEST(reaches(timeline_in(text), small_drawing()));
    }
    const Timeline drawings = timeline_in(history_text(game, {.unless_drawn = 0}));
    BOOST_TEST(drawings.entries.size() == 5U);
    BOOST_TEST(drawings.present == 4U);
    BOOST_TEST(says(refusal_from([&] { history_text(game, {.file = 500}); }), "does not fit"));
}

BOOST_AUTO_TEST_CASE(a_run_or_notes_that_do_not_fit_leave_the_board_that_they_began_with)
{
    Game game;
    const Pattern seed = pattern_from({"OO", ".O", "O."});
    game.replace(world_of(seed, "B2/S"), {}, "load");
    game.forget_history();
    game.step(300);
    comment_on(game, std::string(9000, 'x'));
    BOOST_TEST(timeline_in(history_text(game, {.file = 5000})).now().world.cells.live() == seed);
}

BOOST_AUTO_TEST_CASE(a_file_grows_in_step_with_the_changes)
{
    const auto size_after = [](int changes) {
        Game game;
        game.replace(world_of(square_soup(300, 1)), {}, "random");
        game.step(400);
        for (int i = 0; i < changes; ++i) {
            comment_on(game, std::string(50, 'x'));
        }
        for (int i = 0; i < changes; ++i) {
            draw_on(game, Pattern().with_cell({i, 500}));
        }
        return history_text(game).size();
    };
    BOOST_TEST(size_after(1000) - size_after(0) < 1000 * 2500U);
}

BOOST_AUTO_TEST_CASE(a_million_comments_are_freed_without_recursion)
{
    Notes notes;
    notes.comments.resize(1'000'000);
    BOOST_TEST((BoardNotes::from(notes).whole() == notes));
}

BOOST_AUTO_TEST_CASE(a_game_of_format_version_2_opens_whole)
{
    const SavedHistory saved = read_history("test/data/version-2.game", {}).value();
    Game game;
    game.resume(saved.timeline);
    BOOST_TEST(saved.settings.player.theme->name == "ember");
    BOOST_TEST(game.world().generation == 3U);
    BOOST_TEST(game.world().rule.name() == "WireWorld");
    BOOST_TEST(game.notes().name == "Sample");
    BOOST_TEST(game.notes().comments == (std::vector<std::string>{"one", "two"}));
    BOOST_TEST(read_game("test/data/version-2.game", SIZE_MAX)->moment.world.generation == 3U);
    BOOST_TEST(game.redo() == "clear");
    BOOST_CHECK_THROW(game.redo(), Error);
    for (const char* change :
         {"clear", "the change of rules", "step", "the note", "the note", "the note"}) {
        BOOST_TEST(game.undo() == change);
    }
    BOOST_TEST(game.world().cells.live() == pattern_from({"OOOOO"}));
    BOOST_TEST(game.world().rule.is_conway());
}

BOOST_AUTO_TEST_CASE(a_damaged_history_is_refused_with_its_place_or_can_be_played)
{
    const std::string whole = read_file("test/data/version-2.game");
    for (std::size_t size = 12; size < whole.size() - 1; size += 97) {
        BOOST_TEST(
            says(refusal_from([&] { timeline_in(whole.substr(0, size)); }), "a.game: line "));
    }
    std::mt19937 random(1);
    for (int round = 0; round < 600; ++round) {
        std::string text = round % 2 == 0 ? whole : read_file("test/data/version-1.game");
        const std::size_t digit =
            text.find_first_of("0123456789", 13 + random() % (text.size() - 400));
        text.replace(digit, 1, std::array{"0", "1", "7", "-1", "99999999999", "[]"}[random() % 6]);
        Game game;
        const std::string refusal = refusal_from([&] { game.resume(timeline_in(text)); });
        if (game.revision() > 0) {
            BOOST_TEST(!timeline_in(history_text(game)).entries.empty());
        } else {
            BOOST_TEST(says(refusal, "a.game: line "));
        }
    }
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace life
