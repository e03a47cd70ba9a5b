#pragma once

#include "life/game/play/floating_piece.hpp"
#include "life/game/play/tour.hpp"
#include "life/game/play/view.hpp"

namespace life {

/// A spaceship that the view moves with.
struct TrackedShip {
    Point shift;
    Coord period = 1;
    /// The ship stays within `place` for one period from generation `since`.
    Count since;
    Rect place;
    /// How far the view has moved with it.
    WidePoint travelled;
};

/// The pen is kept with its rule, since a state's number means something else under another.
struct ChosenPen {
    unsigned state = 1;
    Rule rule;
};

/// What a player is looking at and holding on one board. It is no part of the game.
struct ViewState {
    View view;
    std::optional<Rect> selection;
    /// While this is set, the selection stretches from here to the cursor.
    std::optional<Point> anchor;
    /// A paste that follows the cursor and has not landed yet.
    std::optional<FloatingPiece> floating;
    std::optional<TrackedShip> tracking;
    /// Since the view was last fitted, keep_in_view() has seen all the cells in it, and has had to
    /// move it.
    bool kept_in_view = false;
    bool outgrown = false;
    ChosenPen chosen_pen;
    /// The latest list for `visit`. Once it is stored here, only the thread that changes the board
    /// may use it.
    std::shared_ptr<Tour> tour;

    /// The state that edits give to cells.
    unsigned pen(const Rule& rule) const
    {
        return rule.on({}) == chosen_pen.rule.on({}) ? chosen_pen.state : 1;
    }
    std::optional<Rect> selected() const
    {
        return anchor ? Rect::between(*anchor, view.cursor) : selection;
    }
    /// Also lets go of a floating piece.
    void select(const std::optional<Rect>& area);
    /// Floats the piece under the cursor, and zooms out if it would not fit the view.
    void lift(const FloatingPiece& piece);

    /// Fits the view to all the cells. If there are none, it shows a bounded board or the origin.
    void fit(const World& world);
    /// Fits the view to the area, unless the whole board is small enough to be magnified.
    void fit(const World& world, const Rect& area);
    /// Magnifies a small bounded board to fill the view. Returns false for any other.
    bool fill_with_board(const Grid& grid);
    /// After the view has changed size: centres a magnified board, if all of it fits.
    void centre_board(const Grid& grid);
    /// Changes the dots that a character has. That changes how many cells are in view, so it zooms
    /// out if a fitted pattern would be cut off.
    void use_dots(Point dots, const World& world);
    /// Keeps up with a world that has run on, if the view is following it.
    void follow(const World& world);
    /// If the cells were all in view `before` and have now outgrown it, shows the outgrown_area. It
    /// leaves alone a view that the player has moved, or is using to select or place something.
    void keep_in_view(const World& before, const World& world);
    /// Moves the view as far as a tracked spaceship has flown, or gives up if it is gone.
    void keep_track(const World& world);
    /// Takes a view from another time or screen, but keeps the size of this screen.
    void restore(const View& saved_view);
};

} // namespace life
