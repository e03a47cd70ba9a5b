#include "life/game/club/club_results.hpp"

namespace life {
namespace {

constexpr const char* of_the_task = " WHERE (kind, task, edition) = (?1, ?2, ?3)";

std::uint64_t amount_in(const Field& field) { return std::max<std::int64_t>(field.number, 0); }

std::vector<RankedScore> ranked_scores(Club& club, const Sql& query)
{
    std::vector<RankedScore> scores;
    const auto tables = club.clerk().read({query});
    for (const Fields& row : tables[0]) {
        const bool ties = !scores.empty() && scores.back().score == amount_in(row[1]);
        scores.push_back({row[0].text, amount_in(row[1]), amount_in(row[2]),
                          ties ? scores.back().rank : scores.size() + 1});
    }
    return scores;
}

} // namespace

TaskKey TaskKey::of(const Exercise& exercise)
{
    return {std::string(exercise.word()), exercise.name, exercise.edition};
}

TaskKey TaskKey::of(Day challenge) { return {"challenge", day_text(challenge)}; }

void record_effort(Club& club, const Exercise& exercise, const Effort& effort)
{
    const TaskKey task = TaskKey::of(exercise);
    const auto with_key = [&, player = club.seat().player](const Fields& more) {
        Fields all{task.kind, task.name, task.edition, player};
        all.insert(all.end(), more.begin(), more.end());
        return all;
    };
    const auto update = [&](const std::string& what, const std::string& condition,
                            const Fields& values) {
        return Sql{"UPDATE results SET " + what + of_the_task + " AND player = ?4" + condition,
                   with_key(values)};
    };
    const std::string date = day_text(today());
    std::vector<Sql> statements{
        {"INSERT OR IGNORE INTO results (kind, task, edition, player, lowest_wins)"
         " VALUES (?1, ?2, ?3, ?4, ?5)",
         with_key({exercise.is_better(0, 1) ? 1 : 0})},
        update("date = ?5", " AND score IS NULL AND NOT solved", {date}),
        update("tries = tries + ?5, solved = solved OR ?6,"
               " hints = iif(kind = 'lesson', hints + ?7, max(hints, ?7))",
               "",
               {effort.tried ? 1 : 0, effort.solved ? 1 : 0,
                static_cast<std::int64_t>(effort.hints)})};
    if (effort.score) {
        statements.push_back(
            update("score = ?5, date = ?6, time = ?7",
                   " AND (score IS NULL OR iif(lowest_wins, ?5 < score, ?5 > score))",
                   {static_cast<std::int64_t>(*effort.score), date, club_time()}));
    }
    club.clerk().write(statements, Bell::news);
}

std::vector<ClubResult> all_results(Club& club)
{
    std::vector<ClubResult> results;
    const auto tables =
        club.clerk().read({{"SELECT kind, task, edition, player, solved, score, tries, hints, date"
                            " FROM results ORDER BY player COLLATE NOCASE, player, kind, task"}});
    for (const Fields& row : tables[0]) {
        results.push_back({{row[0].text, row[1].text, row[2].text},
                           row[3].text,
                           row[4].number != 0,
                           row[5].text.empty() ? std::nullopt : std::optional(amount_in(row[5])),
                           amount_in(row[6]),
                           amount_in(row[7]),
                           row[8].text});
    }
    return results;
}

std::vector<RankedScore> scores_at(Club& club, const TaskKey& task)
{
    return ranked_scores(
        club, {std::string("SELECT player, score, hints FROM results") + of_the_task +
                   " AND score NOT NULL ORDER BY iif(lowest_wins, score, -score), hints, time",
               {task.kind, task.name, task.edition}});
}

std::vector<RankedScore> overall_scores(Club& club)
{
    return ranked_scores(club,
                         {"SELECT player, count(DISTINCT kind || task), sum(hints)"
                          " FROM results WHERE solved GROUP BY player ORDER BY 2 DESC, 3, 1"});
}

} // namespace life
