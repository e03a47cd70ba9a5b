// The part of App that starts commands when their turn comes, and shows their replies.

#include "life/console/ready_commands.hpp"
#include "life/core/overloaded.hpp"
#include "life/system/guest.hpp"
#include "life/tui/app.hpp"

#include <utility>

namespace life {

/// A bad line gives a command that only reports the fault.
Command App::read(const std::string& line) const
{
    constexpr std::size_t quick_to_read = 1000;
    if (line.size() > quick_to_read) {
        return {
            [line](ChangeContext& context) { context.player().execute(line, {context.budget()}); }};
    }
    try {
        return player_.read(line);
    } catch (const Error& error) {
        return {[error](ViewContext&) { throw Error(error); }};
    }
}

bool App::board_is_free() const
{
    // A slow query may be overtaken, unless input came in time to be meant for what it will show.
    return !changes_.busy() &&
           (queries_.empty() || (!awaits_query_ && queries_.back().elapsed() > slow_command));
}

bool App::can_start(const Command& command) const
{
    constexpr std::size_t most_queries = 4;
    switch (command.kind()) {
    case ActionKind::view:
        return true;
    case ActionKind::query:
        return board_is_free() && queries_.size() < most_queries;
    default:
        return board_is_free() && (queries_.empty() || !command.awaits_queries);
    }
}

void App::submit(Command command)
{
    if (command.empty()) {
        return;
    }
    if (!can_start(command)) {
        return waiting_.push_back(std::move(command));
    }
    lay_out();
    if (command.kind() == ActionKind::view) {
        return run_view(command);
    }
    Worker& worker = command.kind() == ActionKind::change ? changes_ : queries_.emplace_back(wake_);
    start(worker, [this, command = std::move(command)](const Budget& budget) {
        player_.run(command, {budget});
    });
}

void App::start(Worker& worker, std::function<void(const Budget&)> work)
{
    if (&worker == &changes_) {
        ticker_.interrupt();
    }
    typed_ahead_ = !events_.empty();
    awaits_query_ = false;
    worker.start(std::move(work));
    if (worker.done(unnoticed_wait)) {
        finish(worker);
    }
}

void App::finish(Worker& worker)
{
    if (&worker != &changes_) {
        // It leaves the list even if finishing throws.
        std::list<Worker> done;
        done.splice(done.end(), queries_,
                    std::ranges::find(queries_, &worker, [](Worker& query) { return &query; }));
        worker.finish();
        run_posted();
        best_so_far_.erase(worker.control());
        return;
    }
    worker.finish();
    opened_ = true;
    // What a query finds about one pattern would mislead beside another, and so would a panel.
    if (const auto pattern = player_.game().era().board;
        std::exchange(shown_pattern_, pattern) != pattern) {
        std::ranges::for_each(queries_, &Worker::cancel);
    }
    if (const auto board = player_.boards().back();
        std::exchange(shown_board_, board).lock() != board) {
        screen_.panel.reset();
    }
    run_posted();
    best_so_far_.erase(worker.control());
}

const BestSoFar* App::best_so_far() const
{
    const auto found = working() ? best_so_far_.find(foreground().control()) : best_so_far_.end();
    return found == best_so_far_.end() ? nullptr : &found->second;
}

void App::play(const std::optional<Count>& ticks, ChangeContext& context)
{
    context.apply(change::Start{ticks});
}

void App::suspend()
{
    post([this] { terminal_.suspend(); });
}

void App::present(Reply reply, Context& context)
{
    // The view moves at once, since the line's next command may depend on it.
    if (const auto* news = std::get_if<BoardNews>(&reply);
        news != nullptr && news->occasion == BoardNews::Occasion::asked_for) {
        context.steer(fit_view);
    }
    post([this, reply = std::move(reply), source = context.budget().control]() mutable {
        show(std::move(reply), source);
    });
}

void App::show(Reply reply, const Control* source)
{
    std::unique_ptr<Panel>& panel = screen_.panel;
    std::visit(Overloaded{
                   [&](const Message& message) { screen_.show(message); },
                   [&](Page& page) { screen_.show(std::move(page)); },
                   [&](Question& question) { screen_.question = std::move(question); },
                   [&](const Prompt& prompt) { screen_.editor.set(prompt.start); },
                   [&](List& list) { panel = make_list_panel(std::move(list)); },
                   [&](Report& report) { panel = make_report_panel(std::move(report)); },
                   [&](FileChoice& choice) {
                       panel = choice.offered_name ? make_save_panel(*choice.offered_name)
                                                   : make_load_panel(std::move(choice.autosaves));
                   },
                   [&](const LibrarySearch& search) {
                       panel = make_library_panel(search, screen_.library_search);
                   },
                   [&](const Finds& finds) { panel = make_finds_panel(finds.result); },
                   [&](const Pane& pane) { screen_.show(pane.kind); },
                   [](const BoardNews&) {},
                   [&](const TextToCopy& copied) {
                       if (copied.shown) {
                           panel = make_post_panel(copied.text);
                       }
                       offer_to_clipboard(copied);
                   },
                   [&](Demo) { panel = make_demo_panel(); },
                   [&](Sequel& sequel) { waiting_.push_front(std::move(sequel.command)); },
                   [&](BestSoFar& best) { best_so_far_[source] = std::move(best); },
               },
               reply);
}

void App::offer_to_clipboard(const TextToCopy& copied)
{
    // A terminal never says whether it took the text.
    const bool offered = !copied.text.empty() && terminal_.offer_to_clipboard(copied.text);
    if (copied.kind == TextToCopy::Kind::score) {
        note(offered ? "This line was offered to the terminal's clipboard."
                     : "Copy this line to post it.");
    } else if (offered) {
        note(std::string("Its RLE was offered to the terminal's clipboard; if that is off, use ") +
             (is_guest() ? "rle." : "export."));
    } else {
        note(std::string("It is too large for the terminal's clipboard; ") +
             (is_guest() ? "copy it in parts." : "use export to take it elsewhere."));
    }
}

void App::post(std::function<void()> work)
{
    const std::lock_guard guard(posted_lock_);
    posted_.push_back(std::move(work));
}

void App::run_posted()
{
    const auto take = [&] {
        const std::lock_guard guard(posted_lock_);
        return std::exchange(posted_, {});
    };
    for (auto batch = take(); !batch.empty(); batch = take()) {
        for (const auto& work : batch) {
            work();
        }
    }
}

} // namespace life
