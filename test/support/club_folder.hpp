#pragma once

#include "life/system/club/sql.hpp"
#include "test/support/player.hpp"
#include "test/support/process.hpp"

namespace life {

/// A club in a scratch folder, and ways for players to come to it.
class ClubFolder {
public:
    ClubFolder();

    std::string path() const { return host_.path("club"); }
    /// It holds the club, and each player's home under their name.
    const Scratch& host() const { return host_; }
    void add(const std::string& name, std::string_view text) const;

    /// Runs a script that replies in JSON.
    Finished play(const std::string& player, const std::string& script,
                  const std::vector<std::string>& more_arguments = {}) const;
    /// For the full screen. It is in the club once it shows "paused".
    Seat seat(const std::string& player, const std::vector<std::string>& more_arguments = {}) const;
    /// Reaches into the database, as no player can.
    Table run_sql(const std::string& statement) const;

private:
    Scratch host_;
};

} // namespace life
