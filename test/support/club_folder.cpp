#include "test/support/club_folder.hpp"

#include "life/system/club/database.hpp"

#include <filesystem>

namespace life {

ClubFolder::ClubFolder() { std::filesystem::create_directory(path()); }

void ClubFolder::add(const std::string& name, std::string_view text) const
{
    host_.write("club/" + name, text);
}

Finished ClubFolder::play(const std::string& player, const std::string& script,
                          const std::vector<std::string>& more_arguments) const
{
    std::filesystem::create_directory(host_.path(player));
    std::vector<std::string> arguments = seat(player, more_arguments).arguments;
    arguments.emplace_back("--json");
    return run_life(arguments, {.input = script, .folder = host_.path(player)});
}

Seat ClubFolder::seat(const std::string& player,
                      const std::vector<std::string>& more_arguments) const
{
    Seat seat{.arguments = {"--club", path(), "--player", player}};
    seat.arguments.insert(seat.arguments.end(), more_arguments.begin(), more_arguments.end());
    return seat;
}

Table ClubFolder::run_sql(const std::string& statement) const
{
    const std::string file = std::filesystem::canonical(path()) / "club.db";
    const std::vector<Sql> statements{{statement}};
    return Database(file, {})
        .run(statements, statement.starts_with("SELECT") ? Access::read : Access::write)
        .at(0);
}

} // namespace life
