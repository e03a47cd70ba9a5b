#include "life/console/club/results_table.hpp"

#include "life/console/display/json.hpp"

#include <fmt/format.h>
#include <set>

namespace life {
namespace {

struct TaskColumn {
    TaskKey task;
    std::string label;
};

/// The club's own tasks in their order, and then any other that has a result. Their labels differ.
std::vector<TaskColumn> task_columns(const std::vector<ClubResult>& results,
                                     const Curriculum& curriculum)
{
    std::set<TaskKey> others;
    for (const ClubResult& result : results) {
        others.insert(result.task);
    }
    std::vector<TaskColumn> columns;
    for (const bool of_club : {true, false}) {
        for (const ExerciseKind kind : {ExerciseKind::lesson, ExerciseKind::puzzle}) {
            for (const ExercisePtr& exercise : curriculum.of(kind)) {
                const TaskKey task = TaskKey::of(*exercise);
                if (task.edition.empty() != of_club && (others.erase(task) != 0 || of_club)) {
                    columns.push_back({task});
                }
            }
        }
    }
    for (const TaskKey& task : others) {
        columns.push_back({task});
    }
    std::map<std::string, std::string> first_kinds;
    std::set<std::string> labels;
    for (auto& [task, label] : columns) {
        const std::string name = task.kind == "challenge" ? "daily " + task.name : task.name;
        const std::string_view difference =
            first_kinds.try_emplace(name, task.kind).first->second != task.kind ? task.kind
            : task.edition.empty() ? std::string_view("built in")
                                   : "earlier";
        label = name;
        for (int count = 1; !labels.insert(label).second; ++count) {
            label = fmt::format("{} ({}{})", name, difference,
                                count == 1 ? "" : fmt::format(" {}", count));
        }
    }
    return columns;
}

/// Whether a spreadsheet might take this for a formula, a number, a date or a truth value.
bool needs_text_mark(std::string_view text)
{
    constexpr std::string_view months = " january february march april may june july august "
                                        "september october november december";
    const std::string lower = lower_case(text);
    const auto letters = std::ranges::find_if_not(lower, is_ascii_letter) - lower.begin();
    if (letters == 0) {
        return !text.empty() && static_cast<unsigned char>(text.front()) < 0x80;
    }
    const bool is_date = letters >= 3 && std::ranges::any_of(lower, is_decimal_digit) &&
                         std::none_of(lower.begin() + letters, lower.end(), is_ascii_letter) &&
                         months.find(' ' + lower.substr(0, letters)) != std::string_view::npos;
    return is_date || lower == "true" || lower == "false";
}

std::string csv_text(std::string_view text)
{
    const std::string marked = (needs_text_mark(text) ? "'" : "") + printable(text);
    if (marked.find_first_of(",;\"") == std::string::npos) {
        return marked;
    }
    std::string quoted = "\"";
    for (const char c : marked) {
        quoted.append(c == '"' ? 2 : 1, c);
    }
    return quoted + '"';
}

std::string score_or(const ClubResult& result, std::string_view otherwise)
{
    return result.score ? std::to_string(*result.score) : std::string(otherwise);
}

/// As many tasks side by side as fit, and the rest in further tables below.
void add_results_grid(Page& page, const std::vector<ClubResult>& results,
                      std::span<const TaskColumn> columns, const DisplayStyle& look)
{
    constexpr std::string_view heading = "result  tries clues date        ";
    constexpr std::size_t cell_width = heading.size();
    std::vector<std::string> players = strings_of(results, &ClubResult::player);
    players.erase(std::unique(players.begin(), players.end()), players.end());
    const std::size_t name_width = std::ranges::max(players, {}, &std::string::size).size() + 2;
    const std::size_t across =
        std::max<Coord>((look.surface.width - Coord(name_width) + 2) / Coord(cell_width), 1);
    for (std::size_t first = 0; first < columns.size(); first += across) {
        const Span indent{std::string(name_width, ' ')};
        std::vector<Line> lines{{}, {indent}, {indent}};
        for (const std::string& player : players) {
            lines.push_back({DisplayStyle::strong(fmt::format("{:<{}}", player, name_width))});
        }
        for (const auto& [task, label] :
             columns.subspan(first, std::min(across, columns.size() - first))) {
            lines[1].push_back(look.heading(
                fmt::format("{:<{}}", leading_text(label, cell_width - 2), cell_width)));
            lines[2].push_back(look.faint(heading));
            for (Line& row : std::span(lines).subspan(3)) {
                row.push_back(look.faint(fmt::format("{:<{}}", "-", cell_width)));
            }
            for (const ClubResult& result : results) {
                if (result.task == task) {
                    const std::string cell =
                        fmt::format("{:<7} {:>5} {:>5} {:<12}",
                                    score_or(result, result.solved ? "done" : "not yet"),
                                    result.tries, result.hints, result.date);
                    lines[3 + (std::ranges::find(players, result.player) - players.begin())]
                        .back() = result.solved ? look.accent(cell) : DisplayStyle::plain(cell);
                }
            }
        }
        for (Line& line : std::span(lines).subspan(1)) {
            line.back().text = trimmed(line.back().text);
        }
        page.add_lines(std::move(lines));
    }
}

} // namespace

Page results_page(const std::vector<ClubResult>& results, const Curriculum& curriculum,
                  const DisplayStyle& look)
{
    const std::vector<TaskColumn> columns = task_columns(results, curriculum);
    const auto label_of = [&](const ClubResult& result) {
        return std::ranges::find(columns, result.task, &TaskColumn::task)->label;
    };
    const auto result_json = [&](const ClubResult& result) {
        return JsonObject()
            .text("player", result.player)
            .text("task", label_of(result))
            .flag("solved", result.solved)
            .raw("score", score_or(result, "null"))
            .count("tries", result.tries)
            .count("hints", result.hints)
            .text("date", result.date);
    };
    Page page{.json = JsonObject().list("results", results, result_json).str()};
    if (!look.surface.terminal) {
        page.add({{"player,task,solved,score,tries,hints,date"}});
        for (const ClubResult& result : results) {
            page.add({DisplayStyle::plain(fmt::format(
                "{},{},{},{},{},{},{}", csv_text(result.player), csv_text(label_of(result)),
                result.solved, score_or(result, ""), result.tries, result.hints,
                parse_day(result.date) ? result.date : ""))});
        }
    } else if (results.empty()) {
        page.add_text(fmt::format("Nobody has a result yet. The club has {} of its own{}{}.",
                                  counted(columns.size(), "task"), columns.empty() ? "" : ": ",
                                  listed_words(strings_of(columns, &TaskColumn::label))),
                      look.surface.width);
    } else {
        page.add({{"A number under result is the player's best score."}});
        add_results_grid(page, results, columns, look);
    }
    return page;
}

} // namespace life
