#pragma once

#include "life/game/club/club.hpp"
#include "life/game/history/moment.hpp"
#include "life/game/play/speed.hpp"

// A shared board is a state and the entries of a log that follow it. Each player replays those,
// and computes the ticks between them. No entry depends on who replays it, or when.

namespace life {

/// The cells of an area, whatever was there before.
struct Patch {
    static Patch of(const World& world, const Pattern& area);
    /// Throws Error if the text is damaged.
    static Patch parse(std::string_view text);
    std::string text() const;
    World laid_on(const World& world) const;

    Pattern area;
    Cells cells;
};

struct LogEntry {
    enum class Kind {
        /// Its detail is a Patch.
        edit,
        /// Its detail is the number of ticks to run, or "".
        start,
        stop,
        /// Keeps a run going.
        beat,
        /// Its detail is a Speed.
        speed,
        /// Its detail is a number of ticks, counted from its own generation.
        step,
    };
    static constexpr std::array<std::string_view, 6> kind_words{"edit", "start", "stop",
                                                                "beat", "speed", "step"};

    Kind kind;
    /// What its player saw. On a running board it takes effect there, or at the entry before it if
    /// that is later. So no entry asks for ticks that nobody has managed to compute.
    Count generation;
    std::string detail;
    ClubTime time = club_time();
    std::int64_t seat = 0;
    std::int64_t number = 0;
};

/// A board just after an entry.
struct BoardState {
    /// A run lasts for this long after it was last started or kept going. If all its players have
    /// gone or been stopped, the board then rests where the latest entry left it.
    static constexpr ClubTime lease = 3000;

    struct Run {
        Count from;
        ClubTime since = 0;
        ClubTime expires = 0;
        std::optional<Count> last;
    };

    /// Throws Error if the text is damaged.
    static BoardState parse(std::string_view text, std::int64_t number);
    std::string text() const;

    bool holds_lease_at(ClubTime time) const { return run && time < run->expires; }
    Count generation_at(ClubTime time) const;
    /// Whether it has a run that has not reached its last generation.
    bool runs_at(ClubTime time) const;
    void start(ClubTime time, const std::optional<Count>& last = {});

    /// Without records.
    Moment moment;
    Speed speed = Speed::normal;
    std::optional<Run> run;
    std::int64_t number = 0;
};

/// The nearest speed that a shared board may have.
Speed shared_speed(const Speed& wanted);
bool fits_in_club(const World& world);
/// Throws Error unless it does.
void check_fits_in_club(const World& world);

Error damaged_board_error();
/// Reads a count of the log's. Throws Error if it is damaged.
Count logged_count(std::string_view text);

} // namespace life
