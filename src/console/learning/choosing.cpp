#include "life/console/learning/choosing.hpp"

#include "life/console/club/shared_tabs.hpp"
#include "life/core/text.hpp"
#include "life/system/environment.hpp"
#include "life/system/files.hpp"

#include <fmt/format.h>

namespace life {

ExercisePtr find_exercise(ExerciseKind kind, const std::string& wanted, Context& context)
{
    const std::vector<ExercisePtr> known = context.curriculum()->of(kind);
    std::vector<std::string> names;
    for (const ExercisePtr& exercise : known) {
        names.push_back(exercise->name);
        if (wanted == std::to_string(names.size()) ||
            folded_name(wanted) == folded_name(exercise->name) ||
            folded_name(wanted) == folded_name(exercise->title)) {
            return exercise;
        }
    }
    // A club's own is also known by its file's name.
    for (const ExercisePtr& exercise : known) {
        if (!exercise->edition.empty() && !stamp_of(expand_home(wanted)) &&
            ClubShelf::name_of(wanted) == exercise->name) {
            return exercise;
        }
    }
    warn_of_club_files(context);
    const std::string path = expand_home(wanted);
    if (wanted.find('\0') == std::string::npos &&
        (stamp_of(path) || wanted.find_first_of("/.") != std::string::npos)) {
        return std::make_shared<const Exercise>(read_exercise(
            read_file(path == "-" ? "./-" : path, largest_exercise_file, context.budget()), path));
    }
    const auto near = near_words(wanted, names);
    throw Error(fmt::format(
        "unknown {} '{}': {}", exercise_word(kind), wanted,
        near.empty()
            ? fmt::format("expected a name, a file, or a number from 1 to {}", known.size())
            : fmt::format("did you mean {}?", near.front())));
}

void open_exercise(ChangeContext& context, const ExercisePtr& exercise, bool again)
{
    ChangeContext own = in_private_tab(context);
    own.tutor().open(own, exercise, again);
}

void warn_of_club_files(Context& context)
{
    if (const auto shelf = context.club_shelf()) {
        // The lines after the first quote the file, and could give an answer away.
        for (const std::string& fault : shelf->faults) {
            context.warn(fault.substr(0, fault.find('\n')));
        }
    }
}

} // namespace life
