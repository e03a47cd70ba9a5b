#pragma once

#include "life/console/command.hpp"
#include "life/game/lessons/exercise.hpp"

// Commands that lists, pickers and the mouse make straight from values, so that no name or number
// passes through the parser. Each is defined beside its row in commands/.

namespace life {

/// Without a cell, it takes the one at the cursor.
Command toggle_command(const std::optional<Point>& cell);
/// A line that goes on from the last edit, so that one undo takes back the whole stroke.
Command stroke_command(Point from, Point to, bool erases);
Command pen_command(unsigned state);
/// Without an anchor, it zooms around the cursor.
Command zoom_command(bool inwards, const std::optional<Point>& anchor = {});
Command goto_command(const std::string& mark);
Command visit_command(std::size_t number);
Command load_command(const std::string& name);
Command save_command(const std::string& path);
Command place_command(const std::string& name);
Command identify_command(const std::string& name);
Command resume_command(std::size_t number);
/// Deals the soup under that rule, or else under the present one.
Command soup_command(const std::string& name, const std::optional<Rule>& rule);
Command exercise_command(const ExercisePtr& exercise);
/// Without a day, it opens today's.
Command daily_command(std::optional<Day> day);
/// Tabs are numbered from 1.
Command tab_command(std::size_t number);
/// With "", it gives the player their own view back.
Command watch_command(const std::string& player);

// Each of these is the whole action of a command that has no arguments.
void fit_view(ViewContext& context);
void select_nothing(ViewContext& context);
void show_notes(ViewContext& context);
void show_report(QueryContext& context);
void save_options(QueryContext& context);
void choose_duel(QueryContext& context);
void select_by_cursor(ChangeContext& context);
void drop_piece(ChangeContext& context);
void step_game(ChangeContext& context);
/// Does nothing to a game that is running already.
void go_on(ChangeContext& context);
void stop_game(ChangeContext& context);
void reset_game(ChangeContext& context);
void quit_program(ChangeContext& context);

// These ask the player for the argument that the command still needs.
void ask_for_cell_to_toggle(ViewContext& context);
void ask_for_file_to_load(ChangeContext& context);
void ask_for_file_to_save(ChangeContext& context);

} // namespace life
