// The half of the Player that runs commands.

#include "life/console/club/attendance.hpp"
#include "life/console/command_table.hpp"
#include "life/core/work_scope.hpp"

namespace life {

Command Player::read(std::string_view line, const Caller& caller) const
{
    std::unique_lock lock(mutex_);
    const std::optional<Attempt> attempt = recent_tabs_.back()->attempt;
    lock.unlock();
    if (is_answer(attempt, line)) {
        return {[answer = std::string(line)](ChangeContext& context) {
            context.tutor().answer(context, answer);
        }};
    }
    const Place& place = caller.place;
    const bool typed = frontend_.audience() != Audience::script && place.source.empty();
    return parse_line({place.source, place.line, 0, std::string(line)},
                      typed ? Author::person : Author::script);
}

void Player::run(const Command& command, const Caller& caller)
{
    report_faults(caller, [&] {
        run_in_turn(command.actions, caller);
        attend_club(caller, false);
    });
    if (command.kind() == ActionKind::change) {
        publish();
    }
    // A view must not wait for another thread that is writing the progress.
    if (const auto warning =
            command.kind() == ActionKind::view ? std::nullopt : progress_.take_warning()) {
        QueryContext(*this, caller).warn(*warning);
    }
}

void Player::execute(std::string_view line, const Caller& caller)
{
    Command command;
    report_faults(caller, [&] { command = read(line, caller); });
    run(command, caller);
}

void Player::perform(const ChangeAction& work, const Caller& caller)
{
    report_faults(caller, [&] {
        ChangeContext context(*this, caller);
        work(context);
    });
    publish();
}

void Player::report_faults(const Caller& caller, const std::function<void()>& work)
{
    Message fault{Message::Tone::error};
    try {
        std::optional<WorkScope> scope;
        if (!caller.beyond_memory_limit) {
            scope.emplace(caller.budget.control);
        }
        work();
        return;
    } catch (const Cancelled& cancelled) {
        // A player who pressed Esc has made no mistake.
        fault = frontend_.audience() == Audience::screen
                    ? Message{Message::Tone::note, "Cancelled."}
                    : Message{Message::Tone::error, cancelled.what()};
    } catch (const Error& error) {
        fault.text = error.describe();
    } catch (const std::bad_alloc& refusal) {
        fault.text = out_of_memory_error(refusal).what();
    }
    failed_ = true;
    QueryContext(*this, caller).present(std::move(fault));
}

/// The full screen keeps up with the club by itself. Any other front end has only one thread.
void Player::attend_club(const Caller& caller, bool waits)
{
    if (attendance_ && frontend_.audience() != Audience::screen && !caller.budget.cancelled()) {
        ChangeContext context(*this, caller);
        keep_up_with_club(context, waits);
        publish();
    }
}

void Player::run_in_turn(std::span<const Action> actions, const Caller& caller)
{
    for (std::size_t i = 0; i < actions.size() && !quitting_; ++i) {
        std::optional<Question> question;
        try {
            attend_club(caller, true);
            question = run_action(actions[i], caller);
        } catch (const Error& error) {
            // In a script, a fault that has no place of its own gets its line's.
            const Place& own = error.place();
            if (caller.place.line == 0 || !own.source.empty() || own.line != 0) {
                throw;
            }
            throw Error(error.what(), caller.place);
        }
        if (question && !follow_up(std::move(*question), actions.subspan(i + 1), caller)) {
            return;
        }
        if (caller.budget.cancelled()) {
            return;
        }
        // The next action may read the snapshot. After the last, run() publishes.
        if (i + 1 < actions.size() && std::holds_alternative<ChangeAction>(actions[i])) {
            publish();
        }
    }
}

/// Asks an action's question, or makes the change that a query has led to. Returns false if it has
/// taken over `rest`, the actions that come after.
bool Player::follow_up(Question question, std::span<const Action> rest, const Caller& caller)
{
    QueryContext context(*this, caller);
    const bool is_sequel = question.text.empty();
    Command& command = question.on_yes;
    if (is_sequel && !context.can_steer()) {
        run_sequel(command, caller);
        return true;
    }
    if (!is_sequel || !caller.budget.cancelled()) {
        std::ranges::copy(rest, std::back_inserter(command.actions));
    }
    if (is_sequel) {
        // The full screen runs a query on a thread that does not have the board.
        context.present(Sequel{std::move(command)});
    } else {
        context.can_ask() ? context.present(question) : run_in_turn(command.actions, caller);
    }
    return false;
}

/// It cannot be cancelled, since it may be what keeps the best of a cancelled search.
void Player::run_sequel(const Command& sequel, Caller caller)
{
    const WorkScope scope;
    caller.budget = {};
    try {
        run_in_turn(sequel.actions, caller);
    } catch (...) {
        publish();
        throw;
    }
    publish();
}

/// Returns what the action wants confirmed, if anything.
std::optional<Question> Player::run_action(const Action& action, const Caller& caller)
{
    if (const auto* view = std::get_if<ViewAction>(&action)) {
        QueryContext(*this, caller).steer(*view);
        return std::nullopt;
    }
    if (const auto* query = std::get_if<QueryAction>(&action)) {
        return run_with_retries(*query, caller);
    }
    auto question = run_with_retries(std::get<ChangeAction>(action), caller);
    if (current_tab()->tutor.attempt()) {
        run_with_retries(ChangeAction(follow_exercise), caller);
    }
    return question;
}

/// An action that runs out of memory before it has changed anything is tried again, for as long as
/// some board can free more.
template <class Kind>
std::optional<Question> Player::run_with_retries(const std::function<void(Kind&)>& action,
                                                 const Caller& caller)
{
    for (;;) {
        Kind context(*this, caller);
        const std::uint64_t revision = context.game().revision();
        try {
            action(context);
            return std::move(context.question_);
        } catch (const std::bad_alloc&) {
            // A change may be in a shared board's log already, though the tab does not show it.
            if (context.game().revision() != revision || context.tab_ != current_tab() ||
                context.tab_->shared || std::ranges::none_of(boards(), &Board::free_memory)) {
                throw;
            }
        }
    }
}

} // namespace life
