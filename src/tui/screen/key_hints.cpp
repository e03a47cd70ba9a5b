
#include "life/console/keys/key_names.hpp"
#include "life/core/text.hpp"
#include "life/tui/screen/bars.hpp"

namespace life {
namespace {

std::vector<Hint> learning_hints(const Attempt& attempt)
{
    const Hint leave{"Esc", "leave"};
    if (attempt.stage == Attempt::Stage::done && attempt.is_puzzle()) {
        const Exercise& puzzle = *attempt.exercise;
        const bool can_improve = !puzzle.par_is_best || attempt.score != attempt.step().par;
        return {{"Enter", "next puzzle"},
                {"^R", can_improve ? "try for better" : "back to your cells"},
                {"Space", "tick"},
                leave,
                {"F1", "help"}};
    }
    if (attempt.is_challenge()) {
        return {{".", "flip"},
                {"Enter", attempt.stage == Attempt::Stage::astray ? "try again" : "watch"},
                {"^Z", "undo"},
                {"^R", "retry"},
                {"?", "hint"},
                {"!", "share"},
                leave,
                {"F5", "counts"}};
    }
    if (attempt.stage == Attempt::Stage::done) {
        return {{"Enter", "go on"}, leave, {"F5", "counts"}, {"F1", "help"}};
    }
    if (attempt.stage == Attempt::Stage::astray) {
        std::vector<Hint> hints{{"Enter", "try again"}, {"?", "hint"}, leave, {"F1", "help"}};
        if (attempt.is_puzzle()) {
            hints.insert(hints.begin() + 1, {"^R ^R", "start afresh"});
            hints.push_back({"next", "skip it"});
        }
        return hints;
    }
    // Such a step is judged after each flip. An Enter for it would come too late, and turn the
    // page.
    if (attempt.step().awaits == Awaits::cells && !attempt.is_puzzle()) {
        return {{"Arrows", "move"}, {".", "flip"}, {"?", "hint"}, {"^R", "retry"}, leave,
                {"F5", "counts"},   {"F1", "help"}};
    }
    if (attempt.step().awaits == Awaits::cells) {
        return {{".", "flip"}, {"Enter", "run"}, {"!", "check"}, {"?", "hint"},    {"^R", "retry"},
                leave,         {"F5", "counts"}, {"F1", "help"}, {"Space", "tick"}};
    }
    if (attempt.step().awaits == Awaits::generation) {
        return {{"Space", "tick"}, {"Enter", "run"}, leave, {"F5", "counts"}, {"F1", "help"}};
    }
    return {{"?", "hint"}, leave, {"F5", "counts"}, {"F1", "help"}};
}

std::vector<Hint> usual_hints(const Scene& scene)
{
    const ViewState& state = scene.state;
    if (state.floating) {
        return {{"Enter", "drop"}, {"> <", "rotate"}, {"| ~", "flip"},   {"Space ,", "phase"},
                {"%", "preview"},  {"&", "seek"},     {"Esc", "cancel"}, {"Arrows", "move"}};
    }
    if (state.selected()) {
        return {state.anchor ? Hint{"Arrows", "stretch"} : Hint{"F4", "again"},
                {"*", "object"},
                {"^C", "copy"},
                {"^X", "cut"},
                {"Del", "erase"},
                {">", "rotate"},
                {"Esc", "close"},
                {"|", "flip"},
                {"F6", "identify"},
                {"} {", "phase"},
                {"rle", "as text"},
                {"crop", "erase the rest"},
                {"fill", "at random"}};
    }
    if (scene.duel && scene.duel->position.over()) {
        return {{"Enter", "new duel"}, {"^R", "same start again"}, {"Esc", "leave"}};
    }
    if (scene.duel && scene.duel->in_club) {
        return {{"Arrows", "move"}, {"Enter", "flip"}, {"Esc", "leave for now"}, {"F1", "help"}};
    }
    if (scene.company && !scene.company->may_change) {
        return {{"Arrows", "look around"}, {"^G", "watch"}, {"leave", "go back"}, {"?", "help"},
                {"tab copy", "your own"},  {"] [", "zoom"}};
    }
    if (scene.duel) {
        return {{"Arrows", "move"},
                {"Enter", "flip"},
                {"?", scene.duel->against_computer() ? "hint (win won't count)" : "hint"},
                {"^R", "start again"},
                {"Esc", "leave"},
                {"F1", "help"}};
    }
    if (scene.attempt) {
        // The run ends by itself, so an Enter that was meant to pause it could turn the next page.
        return scene.game.running() && !scene.attempt->finished()
                   ? std::vector<Hint>{{"Esc", "pause"},
                                       {"+ -", "speed"},
                                       {"] [", "zoom"},
                                       {"F1", "help"}}
                   : learning_hints(*scene.attempt);
    }
    if (scene.game.running()) {
        return {{"Enter", "pause"}, {"Arrows", "scroll"}, {"+ -", "speed"}, {"] [", "zoom"},
                {"^F", "fit"},      {"?", "help"},        {"^Q", "quit"},   {"^T", "follow"},
                {"F8", "graph"},    {"^K", "track"}};
    }
    std::vector<Hint> hints{{"Enter", "run"}, {"Space", "tick"}, {".", "draw"},  {"/", "library"},
                            {"F2", "menu"},   {"?", "help"},     {"^Q", "quit"}, {"^Z", "undo"},
                            {"] [", "zoom"},  {"F4", "select"}};
    if (scene.game.world().rule.states() > 2) {
        hints.insert(hints.begin() + 3, {"\\", "pen"});
    }
    if (scene.company) {
        hints.insert(hints.begin() + 3, {"^G", "watch"});
    }
    if (scene.tabs.size() > 1) {
        hints.insert(hints.begin() + 3, {"`", "last tab"});
    }
    return hints;
}

} // namespace

std::vector<Hint> hints_for(const Scene& scene)
{
    std::vector<Hint> hints = usual_hints(scene);
    for (const auto& [pressed, command] : scene.bindings) {
        const std::string name = command.empty() ? "" : key_name(pressed);
        std::erase_if(hints, [&](const Hint& hint) {
            return std::ranges::count(split(hint.key, ' '), name) != 0;
        });
    }
    return hints;
}

} // namespace life
