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

/// The club's own tasks in their order, and then any other that has a result.
std::vector<TaskKey> listed_tasks(const std::vector<ClubResult>& results,
                                  const Curriculum& curriculum)
{
    std::set<TaskKey> others;
    for (const ClubResult& result : results) {
        others.insert(result.task);
    }
    std::vector<TaskKey> tasks;
    for (const ExerciseKind kind : {ExerciseKind::lesson, ExerciseKind::puzzle}) {
        for (const ExercisePtr& exercise : curriculum.of(kind)) {
            const TaskKey task = TaskKey::of(*exercise);
            if (others.erase(task) != 0 || !task.edition.empty()) {
                tasks.push_back(task);
            }
        }
    }
    std::ranges::stable_partition(tasks, [](const TaskKey& task) { return !task.edition.empty(); });
    tasks.insert(tasks.end(), others.begin(), others.end());
    return tasks;
}

/// Where tasks have the same name, the labels of all but the first say how they differ.
std::vector<TaskColumn> task_columns(const std::vector<TaskKey>& tasks)
{
    std::vector<TaskColumn> columns;
    std::map<std::string, std::string> first_kinds;
    std::set<std::string> labels;
    for (const TaskKey& task : tasks) {
        const std::string name = task.kind == "challenge" ? "daily " + task.name : task.name;
        const bool same_kind = first_kinds.try_emplace(name, task.kind).first->second == task.kind;
        const std::string version = task.edition.empty() ? "built in" : "earlier";
        std::string label = name;
        for (int count = 1; !labels.insert(label).second; ++count) {
            label = fmt::format("{} ({}{})", name, same_kind ? version : task.kind,
                                count == 1 ? "" : fmt::format(" {}", count));
        }
        columns.push_back({task, label});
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
    std::string marked = (needs_text_mark(text) ? "'" : "") + printable(text);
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

constexpr std::string_view result_heading = "result  tries clues date        ";

/// `own` holds one player's results.
Span result_cell(std::span<const ClubResult> own, const TaskKey& task, const DisplayStyle& look)
{
    const auto result = std::ranges::find(own, task, &ClubResult::task);
    if (result == own.end()) {
        return look.faint(fmt::format("{:<{}}", "-", result_heading.size()));
    }
    const std::string outcome = result->solved  ? score_or(*result, "done")
                                : result->score ? fmt::format("({})", *result->score)
                                                : "not yet";
    const std::string cell = fmt::format("{:<7} {:>5} {:>5} {:<12}", outcome, result->tries,
                                         result->hints, result->date);
    return result->solved ? look.accent(cell) : DisplayStyle::plain(cell);
}

/// As many tasks side by side as fit, and the rest in further tables below.
void add_results_grid(Page& page, const std::vector<ClubResult>& results,
                      std::span<const TaskColumn> columns, const DisplayStyle& look)
{
    std::vector<std::vector<ClubResult>> by_player;
    std::size_t name_width = 0;
    for (const ClubResult& result : results) {
        if (by_player.empty() || by_player.back().front().player != result.player) {
            by_player.emplace_back();
        }
        by_player.back().push_back(result);
        name_width = std::max(name_width, result.player.size() + 2);
    }
    const auto width = std::ssize(result_heading);
    const std::size_t across =
        std::max<Coord>((look.surface.width - Coord(name_width) + 2) / width, 1);
    for (std::size_t first = 0; first < columns.size(); first += across) {
        const auto add_row = [&](std::string_view name, const auto& cell_for) {
            Line line{DisplayStyle::strong(fmt::format("{:<{}}", name, name_width))};
            std::ranges::transform(columns.subspan(first, std::min(across, columns.size() - first)),
                                   std::back_inserter(line), cell_for);
            line.back().text = trimmed(line.back().text);
            page.add(std::move(line));
        };
        page.add({});
        add_row("", [&](const TaskColumn& column) {
            return look.heading(
                fmt::format("{:<{}}", leading_text(column.label, width - 2), width));
        });
        add_row("", [&](const TaskColumn&) { return look.faint(result_heading); });
        for (const std::vector<ClubResult>& own : by_player) {
            add_row(own.front().player,
                    [&](const TaskColumn& column) { return result_cell(own, column.task, look); });
        }
    }
}

} // namespace

Page results_page(const std::vector<ClubResult>& results, const Curriculum& curriculum,
                  const DisplayStyle& look)
{
    const std::vector<TaskColumn> columns = task_columns(listed_tasks(results, curriculum));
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
        page.add({{"A number under result is the best score, in brackets if it won no medal."}});
        add_results_grid(page, results, columns, look);
    }
    return page;
}

} // namespace life
