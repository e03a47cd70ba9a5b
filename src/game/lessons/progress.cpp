#include "life/game/lessons/progress.hpp"

#include "life/core/quadrant.hpp"
#include "life/format/text/clean_text.hpp"
#include "life/format/text/lines.hpp"
#include "life/game/lessons/exercise_line.hpp"
#include "life/system/files.hpp"
#include "life/system/folders.hpp"
#include "life/system/guest.hpp"

#include <fmt/format.h>
#include <utility>

namespace life {
namespace {

constexpr std::string_view progress_header = "#life progress ";
constexpr std::uint64_t progress_version = 2;
constexpr std::size_t largest_progress_file = 4 << 20;

/// In the order of Feat.
constexpr auto feat_words = std::to_array<std::string_view>(
    {"lesson", "puzzle", "step", "hints", "daily", "medal", "found", "duel", "left"});

using Achievements = std::map<std::pair<Feat, std::string>, Achievement>;

void take_achievement(ExerciseLine line, Achievements& all)
{
    if (line.empty()) {
        return;
    }
    const auto feat = static_cast<Feat>(line.choice(feat_words));
    const std::string name(line.word("a name"));
    Achievement achievement{line.number(0, UINT64_MAX)};
    achievement.hints = line.empty() ? 0 : line.number(0, UINT64_MAX);
    while (!line.empty()) {
        achievement.cells.push_back(line.cell());
    }
    all[{feat, name}] = std::move(achievement);
}

/// Adds each valid line to `all`, and returns the first fault. Throws Error for a newer file, or
/// one in UTF-16.
std::optional<Error> parse_progress(std::string_view bytes, const std::string& path,
                                    Achievements& all)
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
    if (version.value_or(0) < 1) {
        fault = Error("this is not a file of progress", {path, 1});
    }
    for (std::size_t number = 2; !text.empty(); ++number) {
        try {
            take_achievement({path, number, take_line(text)}, all);
        } catch (const Error& error) {
            fault = fault.value_or(error);
        }
    }
    return fault;
}

std::string progress_file_text(const Achievements& all)
{
    std::string text = fmt::format("{}{}\n", progress_header, progress_version);
    for (const auto& [key, achievement] : all) {
        text += fmt::format("{} {} {}", feat_words.at(static_cast<std::size_t>(key.first)),
                            key.second, achievement.number);
        if (achievement.hints != 0 || !achievement.cells.empty()) {
            text += fmt::format(" {}", achievement.hints);
        }
        for (const Point cell : achievement.cells) {
            text += ' ' + quadrant_text(cell);
        }
        text += '\n';
    }
    return text;
}

} // namespace

std::optional<Achievement> Progress::find(Feat feat, const std::string& name) const
{
    const std::lock_guard lock(mutex_);
    const auto found = known_.find({feat, name});
    return found == known_.end() ? std::nullopt : std::optional(found->second);
}

std::uint64_t Progress::number(Feat feat, const std::string& name) const
{
    return find(feat, name).value_or(Achievement{}).number;
}

bool Progress::empty() const
{
    const std::lock_guard lock(mutex_);
    return known_.empty();
}

void Progress::read(const Budget& budget)
{
    const std::lock_guard lock(mutex_);
    try {
        if (read_file_and_notes(budget)) {
            rewrite_file(budget);
        }
    } catch (const Error& error) {
        warn_of(error);
    }
}

void Progress::note(Feat feat, const std::string& name, Achievement fresh, Keep keep,
                    const Budget& budget)
{
    const std::lock_guard lock(mutex_);
    const Note noted{{feat, name}, std::move(fresh), keep};
    if (!apply(noted) || (folder_.empty() && is_guest())) {
        return;
    }
    unsaved_.push_back(noted);
    try {
        if (folder_.empty()) {
            throw Error("there is no home folder");
        }
        make_private_folder(folder_);
        rewrite_file(budget);
    } catch (const Error& error) {
        warn_of(error);
    }
}

std::optional<std::string> Progress::take_warning()
{
    const std::lock_guard lock(mutex_);
    return std::exchange(warning_, std::nullopt);
}

/// Returns whether that changed anything.
bool Progress::apply(const Note& note)
{
    const auto [place, is_new] = known_.try_emplace(note.key, note.fresh);
    if (is_new) {
        return true;
    }
    Achievement& kept = place->second;
    const Achievement before = kept;
    if (note.keep == Keep::sum) {
        kept.number += note.fresh.number;
    } else if (note.keep == Keep::latest ||
               (note.keep == Keep::highest ? note.fresh.number > kept.number
                                           : note.fresh.number < kept.number)) {
        kept = note.fresh;
    }
    return kept != before;
}

/// Makes `known_` what the file holds, with the unsaved notes on top. Returns the file's first
/// fault if it is damaged, and what was known then stays for the lines that are lost.
std::optional<Error> Progress::read_file_and_notes(const Budget& budget)
{
    const auto stamp = folder_.empty() ? std::nullopt : stamp_of(path());
    if (!stamp) {
        return std::nullopt;
    }
    if (std::cmp_greater(stamp->size, largest_progress_file)) {
        return Error("it is too large", {path()});
    }
    Achievements earlier;
    auto fault = parse_progress(read_file(path(), largest_progress_file, budget), path(), earlier);
    known_.swap(earlier);
    for (const Note& note : unsaved_) {
        apply(note);
    }
    if (fault) {
        known_.merge(earlier);
    }
    return fault;
}

void Progress::rewrite_file(const Budget& budget)
{
    const FileLock lock(path() + ".lock", budget);
    if (const auto fault = read_file_and_notes(budget)) {
        set_aside(*fault);
    }
    write_file(path(), progress_file_text(known_), budget);
    unsaved_.clear();
    latest_fault_.clear();
}

void Progress::set_aside(const Error& fault)
{
    std::string aside = path() + ".damaged";
    for (int number = 2; kind_of_file(aside) != FileKind::missing; ++number) {
        aside = fmt::format("{}.damaged-{}", path(), number);
    }
    if (!rename_file(path(), aside)) {
        throw Error(fault);
    }
    const std::size_t line = fault.place().line;
    warning_ = fmt::format("your progress file was damaged, and is set aside as {} ({}{}); what "
                           "could be read of it is kept",
                           aside, line == 0 ? "" : fmt::format("line {}: ", line), fault.what());
}

void Progress::warn_of(const Error& error)
{
    Place place = error.place();
    place.text.clear();
    const std::string fault = Error(error.what(), place).describe();
    if (std::exchange(latest_fault_, fault) != fault) {
        warning_ = "progress is not being saved: " + fault;
    }
}

} // namespace life
