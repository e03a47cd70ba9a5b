#include "life/game/club/club_shelf.hpp"

#include "life/core/text.hpp"

#include <fmt/format.h>

namespace life {
namespace {

std::string_view file_name_in(std::string_view path) { return path.substr(path.rfind('/') + 1); }

std::string_view stem_in(std::string_view path)
{
    std::string_view name = file_name_in(path);
    name.remove_suffix(lower_case(name).ends_with(".gz") ? 3 : 0);
    return name.substr(0, name.rfind('.'));
}

/// 2-b comes before 10-a, and both before a name without a number.
auto shelf_order(const ClubFile& file)
{
    const std::string_view name = file_name_in(file.path);
    const std::string_view digits = name.substr(0, name.find_first_not_of("0123456789"));
    return std::tuple(digits.empty(), Count::parse(digits).value_or(0), lower_case(name));
}

/// All that decides whether a try solves a puzzle, and what it scores.
std::string substance_of(const ExerciseStep& step)
{
    const World& board = step.board.value();
    std::string text = fmt::format("{} {} {} {} {} {}", board.rule.name(), board.mutation.threshold,
                                   step.first_tick, step.last_tick, static_cast<int>(step.scoring),
                                   step.most_changes.value_or(0));
    std::vector<Pattern> patterns{board.cells.live(), step.area};
    for (const Goal& goal : step.goals) {
        text += fmt::format(" {} {} {} {}", static_cast<int>(goal.kind), goal.least, goal.most,
                            goal.name);
        if (goal.kind == Goal::Kind::solution) {
            patterns.push_back(step.solution);
        } else if (goal.kind == Goal::Kind::marked || goal.kind == Goal::Kind::covers) {
            patterns.push_back(step.marks);
        }
    }
    for (const Pattern& pattern : patterns) {
        text += ';';
        for (const Point cell : sorted_cells(pattern)) {
            text += fmt::format(" {},{}", cell.x, cell.y);
        }
    }
    return text;
}

void add_club_exercise(Curriculum& curriculum, const ClubFile& file)
{
    Exercise exercise = read_exercise(file.bytes, file.path);
    const bool is_puzzle = exercise.kind == ExerciseKind::puzzle;
    std::vector<ExercisePtr>& list = is_puzzle ? curriculum.puzzles : curriculum.lessons;
    const auto is_taken = [&](const std::string& name) {
        return std::ranges::count(list, name, &Exercise::name) != 0;
    };
    exercise.name = ClubShelf::name_of(file.path);
    exercise.name = is_taken(exercise.name) ? stem_in(file.path) : exercise.name;
    if (is_taken(exercise.name)) {
        throw Error(fmt::format("another {} has the same name", exercise.word()), {file.path});
    }
    exercise.edition =
        fmt::format("{:016x}", stable_hash(exercise.name + '\n' +
                                           (is_puzzle ? substance_of(exercise.steps.back()) : "")));
    list.push_back(std::make_shared<const Exercise>(std::move(exercise)));
}

void add_club_pattern(std::vector<LibraryEntry>& entries, ClubFile& file)
{
    const std::string whole_name(file_name_in(file.path));
    std::string name = ClubShelf::name_of(file.path);
    name = std::ranges::count(entries, name, &LibraryEntry::key) == 0 ? name : file.path;
    entries.push_back({.key = name,
                       .title = name,
                       .kind = "club",
                       .aliases = {whole_name, std::string(stem_in(file.path))},
                       .bytes = std::make_shared<const std::string>(std::move(file.bytes))});
}

} // namespace

std::vector<std::string> ClubShelf::endings()
{
    std::vector<std::string> endings{".lesson", ".puzzle"};
    for (const std::string_view extension : pattern_extensions()) {
        endings.emplace_back(extension);
        endings.push_back(endings.back() + ".gz");
    }
    return endings;
}

std::string ClubShelf::name_of(std::string_view path)
{
    const std::string_view stem = stem_in(path);
    const std::size_t digits = std::min(stem.find_first_not_of("0123456789"), stem.size());
    const bool numbered = digits > 0 && digits + 1 < stem.size() &&
                          std::string_view("-_ ").find(stem[digits]) != std::string_view::npos &&
                          !is_decimal_digit(stem[digits + 1]);
    return std::string(numbered ? stem.substr(digits + 1) : stem);
}

ClubShelf::ClubShelf(std::vector<ClubFile> files)
{
    std::ranges::stable_sort(files, {}, shelf_order);
    Curriculum all;
    std::vector<LibraryEntry> entries;
    for (ClubFile& file : files) {
        const std::string extension = extension_before_gz(file.path);
        try {
            if (!file.fault.empty()) {
                faults.push_back(file.fault);
            } else if (extension == ".lesson" || extension == ".puzzle") {
                add_club_exercise(all, file);
            } else {
                add_club_pattern(entries, file);
            }
        } catch (const Error& error) {
            faults.push_back(error.describe());
        }
    }
    std::ranges::copy(built_in_exercises(ExerciseKind::lesson), std::back_inserter(all.lessons));
    std::ranges::copy(built_in_exercises(ExerciseKind::puzzle), std::back_inserter(all.puzzles));
    curriculum = std::make_shared<const Curriculum>(std::move(all));
    patterns = std::make_shared<const std::vector<LibraryEntry>>(std::move(entries));
}

} // namespace life
