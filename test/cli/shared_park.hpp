#pragma once

#include "test/support/club_folder.hpp"

#include <boost/test/unit_test.hpp>
#include <nlohmann/json.hpp>

namespace life {

/// A club in which ann has shared a block as "park".
struct SharedPark : ClubFolder {
    SharedPark() { BOOST_TEST_REQUIRE(play("ann", "place block 0,0; share park").status == 0); }

    /// Runs the commands at the board, and requires that they work.
    void at_park(const std::string& player, const std::string& commands) const
    {
        const Finished run = play(player, "join park\n" + commands);
        BOOST_TEST_REQUIRE(run.status == 0, run.err);
    }

    std::string refusal(const std::string& player, const std::string& commands) const
    {
        const Finished run = play(player, "join park\n" + commands);
        BOOST_TEST(run.status == 1, commands);
        return run.err;
    }

    nlohmann::json status() const
    {
        return nlohmann::json::parse(play("eve", "join park; status").out);
    }
    int population() const { return status().at("population"); }
};

/// A line console that stays at the board while others come and go.
class Resident {
public:
    Resident(const ClubFolder& club, const std::string& name)
        : player_(club.seat(name, {"--plain", "-c", "join park"}))
    {
        BOOST_TEST_REQUIRE(player_.sees("You joined"));
    }

    bool gets(const std::string& line, std::string_view reply)
    {
        const std::size_t before = player_.bytes().size();
        player_.enter(line);
        return player_.until(
            [&] { return player_.bytes().find(reply, before) != std::string::npos; }, reply);
    }

private:
    PtyPlayer player_;
};

} // namespace life
