#include "life/game/lessons/solved.hpp"

#include "life/format/text/clean_text.hpp"
#include "life/format/text/lines.hpp"
#include "life/game/lessons/exercise_line.hpp"
#include "life/system/files.hpp"
#include "life/system/folders.hpp"
#include "life/system/guest.hpp"

#include <fmt/format.h>

namespace life {
namespace {

constexpr std::string_view progress_header = "#life progress ";
constexpr std::uint64_t progress_version = 1;
constexpr std::size_t largest_progress_file = 4 << 20;

std::string progress_key(const Exercise& exercise)
{
    return fmt::format("{} {}", exercise_word(exercise.kind), exercise.name);
}

/// Adds each valid line to `scores`, and returns the first fault. Throws Error for a newer file,
/// or one in UTF-16.
std::optional<Error> parse_progress(std::string_view bytes, const std::string& path,
                                    std::map<std::string, std::uint64_t>& scores)
{
    refuse_utf16(bytes, path);
    const CleanText clean(bytes);
    std::string_view text = clean.text();
    std::string_view header = take_line(text);
    const auto version = take_prefix(header, progress_header) ? take_integer(header) : std::nullopt;
    if (version > progress_version) {
        throw Error("this file is from a newer life", {path, 1});
    }
    std::optional<Error> fault;
    if (version != progress_version) {
        fault = Error("this is not a file of progress", {path, 1});
    }
    for (std::size_t number = 2; !text.empty(); ++number) {
        try {
            ExerciseLine line(path, number, take_line(text));
            if (!line.empty()) {
                const std::string_view kind = exercise_words.at(line.choice(exercise_words));
                const std::string key = fmt::format("{} {}", kind, line.word("a name"));
                const std::uint64_t score = line.number(0, UINT64_MAX);
                line.expect_end();
                scores[key] = score;
            }
        } catch (const Error& error) {
            fault = fault.value_or(error);
        }
    }
    return fault;
}

} // namespace

std::optional<std::uint64_t> SolvedExercises::best(const Exercise& exercise) const
{
    const auto found = best_.find(progress_key(exercise));
    return found == best_.end() ? std::nullopt : std::optional(found->second);
}

void SolvedExercises::keep_if_best(const Exercise& exercise, std::uint64_t score)
{
    const auto known = best(exercise);
    if (!known || is_better(exercise.steps.back().scoring, score, *known)) {
        best_[progress_key(exercise)] = score;
    }
}

/// Merges the file's scores into `best_`. Returns its first fault, if it is damaged.
std::optional<Error> SolvedExercises::merge_file(const Budget& budget)
{
    const auto stamp = folder_.empty() ? std::nullopt : stamp_of(path());
    if (!stamp) {
        return std::nullopt;
    }
    if (std::cmp_greater(stamp->size, largest_progress_file)) {
        return Error("it is too large", {path()});
    }
    auto fault = parse_progress(read_file(path(), largest_progress_file, budget), path(), best_);
    for (const auto& [exercise, score] : recorded_) {
        keep_if_best(*exercise, score);
    }
    return fault;
}

void SolvedExercises::read(const Budget& budget)
{
    if (merge_file(budget)) {
        rewrite_file(budget);
    }
}

void SolvedExercises::record(const ExercisePtr& exercise, std::uint64_t score, const Budget& budget)
{
    recorded_.emplace_back(exercise, score);
    keep_if_best(*exercise, score);
    if (folder_.empty() && is_guest()) {
        return;
    }
    if (folder_.empty()) {
        throw Error("there is no home folder");
    }
    make_private_folder(folder_);
    rewrite_file(budget);
}

void SolvedExercises::rewrite_file(const Budget& budget)
{
    const FileLock lock(path() + ".lock", budget);
    if (const auto fault = merge_file(budget)) {
        std::string aside = path() + ".damaged";
        for (int number = 2; kind_of_file(aside) != FileKind::missing; ++number) {
            aside = fmt::format("{}.damaged-{}", path(), number);
        }
        if (!rename_file(path(), aside)) {
            throw Error(*fault);
        }
        const std::size_t line = fault->place().line;
        notice_ =
            fmt::format("your progress file was damaged, and is set aside as {} ({}{}); what "
                        "could be read of it is kept",
                        aside, line == 0 ? "" : fmt::format("line {}: ", line), fault->what());
    }
    std::string text = fmt::format("{}{}\n", progress_header, progress_version);
    for (const auto& [key, known] : best_) {
        text += fmt::format("{} {}\n", key, known);
    }
    write_file(path(), text, budget);
}

} // namespace life
