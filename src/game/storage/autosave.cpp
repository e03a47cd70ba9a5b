#include "life/game/storage/autosave.hpp"

#include "life/core/error.hpp"
#include "life/system/folders.hpp"

#include <algorithm>
#include <utility>

namespace life {

Autosaver::Autosaver(const Autosaving& when, std::uint64_t serial)
    : folder_(when.folder, serial), delay_(when.delay), on_failure_(when.on_failure)
{
}

Autosaver::~Autosaver()
{
    if (thread_.joinable()) {
        background_.cancelled = true;
        Lock lock(mutex_);
        closing_ = true;
        changed_.notify_all();
        lock.unlock();
        thread_.join();
    }
}

void Autosaver::begin(const GameState& game)
{
    if (!folder_.is_wanted()) {
        return;
    }
    const Lock lock(mutex_);
    game_ = game;
    latest_ = std::make_shared<Draft>(Draft{game.history()});
    try {
        thread_ = delay_ ? std::thread(&Autosaver::watch, this) : std::thread();
    } catch (const std::system_error&) {
        // update() does the saving instead.
    }
}

void Autosaver::update(const GameState& game, const View& view, const AllSettings& settings)
{
    Lock lock(mutex_);
    if (!latest_) {
        return;
    }
    Draft& draft = *latest_;
    if (game.revision() != game_.revision() ||
        game.world().generation != game_.world().generation) {
        played_ = true;
        draft.saved = false;
        save_within(delay_.value_or(Autosaving::usual_delay));
    }
    if (delay_ && game.moment().era->board != game_.moment().era->board) {
        leave_board(game_.moment().era->board);
    }
    game_ = game;
    draft.history = game.history();
    draft.saved = draft.saved && draft.view == view && draft.settings == settings;
    draft.view = view;
    draft.settings = settings;
    if (!thread_.joinable() && due_ && Budget::Clock::now() >= *due_) {
        save_in_background(lock);
    }
}

void Autosaver::take_over(const GameState& game, const AutosaveFile& file)
{
    const Lock lock(mutex_);
    if (!latest_) {
        return;
    }
    if (std::exchange(played_, false) && delay_) {
        leave(latest_);
    }
    latest_ = std::make_shared<Draft>(Draft{.history = game.history(), .file = file});
    for (const TimelineEntry& entry : game.history()->timeline().entries) {
        if (entry.resumed && entry.is_only_copy()) {
            latest_->resumed_drawing = entry.moment->era->edit;
        }
    }
    game_ = game;
    resumed_board_ = game.moment().era->board;
    save_within(delay_.value_or(Autosaving::usual_delay));
}

void Autosaver::Draft::mark_filed(Timeline& timeline) const
{
    for (TimelineEntry& entry : timeline.entries) {
        const auto own = boards.find(entry.board());
        entry.filed = entry.filed || (own != boards.end() && own->second->saved &&
                                      entry.moment->era->edit <= own->second->last_edit);
    }
}

void Autosaver::leave_board(std::uint64_t board)
{
    Timeline timeline = latest_->history->timeline_of(board);
    latest_->mark_filed(timeline);
    // A resumed board gets a file even if it is not hand-made, so that `resume` still lists it.
    const bool is_listed = board == resumed_board_ && timeline.drawings_by_worth().empty();
    if (timeline.entries.empty() || (!timeline.has_only_copy() && !is_listed)) {
        return;
    }
    std::shared_ptr<Draft>& draft = latest_->boards[board];
    draft = draft ? draft : std::make_shared<Draft>();
    for (TimelineEntry& entry : timeline.entries) {
        entry.filed = false;
        draft->last_edit = std::max(draft->last_edit, entry.moment->era->edit);
    }
    draft->history = std::make_shared<History>(latest_->history->budget(), std::move(timeline));
    draft->view = latest_->view;
    draft->settings = latest_->settings;
    leave(draft);
}

void Autosaver::leave(const std::shared_ptr<Draft>& draft)
{
    draft->saved = false;
    std::erase(left_, draft);
    left_.push_back(draft);
    if (left_.size() > AutosaveFolder::kept_with_drawings) {
        left_.front()->history.reset();
        left_.pop_front();
    }
    save_within({});
}

void Autosaver::save_within(std::chrono::milliseconds time)
{
    const auto due = Budget::Clock::now() + time;
    if (delay_ && (!due_ || due < *due_)) {
        due_ = due;
        changed_.notify_all();
    }
}

void Autosaver::watch()
{
    for (Lock lock(mutex_); !closing_;) {
        if (!due_ || saving_) {
            changed_.wait(lock);
        } else if (Budget::Clock::now() < *due_) {
            changed_.wait_until(lock, Budget::Clock::time_point(*due_));
        } else {
            save_in_background(lock);
        }
    }
}

void Autosaver::save_in_background(Lock& lock)
{
    const bool failed_before = failing_;
    const auto failure = save_waiting(lock, {&background_});
    if (failure && !failed_before && !background_.cancelled) {
        warning_ = failure;
        on_failure_();
    }
}

std::optional<std::string> Autosaver::save_now()
{
    // What a save in the background has not finished is still waiting, and is done here.
    background_.cancelled = true;
    Lock lock(mutex_);
    changed_.wait(lock, [&] { return !saving_; });
    background_.cancelled = false;
    warning_.reset();
    return save_waiting(lock, {});
}

std::optional<std::string> Autosaver::save_waiting(Lock& lock, const Budget& budget)
{
    std::vector<std::shared_ptr<Draft>> waiting(left_.begin(), left_.end());
    if (latest_ && (played_ || latest_->file)) {
        waiting.push_back(latest_);
    }
    saving_ = true;
    due_.reset();
    std::optional<std::string> failure;
    for (const auto& draft : waiting) {
        if (auto fault = draft->history ? save(lock, *draft, budget) : std::nullopt) {
            failure = std::move(fault);
        }
    }
    for (const auto& draft : left_) {
        draft->history = draft->saved ? nullptr : draft->history;
    }
    std::erase_if(left_, [](const auto& draft) { return draft->saved; });
    failing_ = failure.has_value();
    saving_ = false;
    changed_.notify_all();
    return failure ? "the game cannot be autosaved: " + *failure : failure;
}

/// The lock is released while the file is written.
std::optional<std::string> Autosaver::save(Lock& lock, Draft& draft, const Budget& budget)
{
    if (draft.saved && draft.file && draft.file->is_unchanged()) {
        // Only touch the file, so that `resume` lists first the game that ended last.
        set_modified_time(draft.file->path, std::nullopt);
        draft.file->stamp = stamp_of(draft.file->path).value_or(FileStamp{});
        return std::nullopt;
    }
    const bool is_left = &draft != latest_.get();
    std::optional<AutosaveFile> file = draft.file;
    std::optional<std::string> failure;
    bool done = false;
    // A change that comes meanwhile makes this false again.
    draft.saved = true;
    try {
        const auto history = draft.history;
        SavedHistory saved{history->timeline(), draft.view, draft.settings};
        draft.mark_filed(saved.timeline);
        const auto& entries = saved.timeline.entries;
        // Undo and then a change have dropped the resumed drawing from the timeline. Write to a new
        // file, so that the old one still holds that drawing.
        const auto edit_of = [](const TimelineEntry& entry) { return entry.moment->era->edit; };
        if (draft.resumed_drawing &&
            std::ranges::count(entries, *draft.resumed_drawing, edit_of) == 0) {
            draft.resumed_drawing.reset();
            file.reset();
        }
        lock.unlock();
        const auto has_content = [](const TimelineEntry& entry) {
            return entry.by_hand || entry.moment->era->start.bounds();
        };
        // The history that replaced this draft has all its moments except resumed ones. Without
        // those or an unsaved drawing, the draft needs no file.
        if (is_left && !saved.timeline.has_only_copy() &&
            std::ranges::none_of(entries, &TimelineEntry::resumed)) {
            AutosaveFolder::discard(std::exchange(file, std::nullopt));
        } else if (std::ranges::any_of(entries, has_content)) {
            failure = folder_.write(saved, history->budget(), file, budget);
        }
        // A draft in `left_` will get no smaller, so do not try again if it was too large.
        done = !failure || is_left;
    } catch (const Cancelled& cancelled) {
        failure = cancelled.what();
    } catch (const Error& error) {
        failure = error.describe();
    } catch (const std::bad_alloc& fault) {
        failure = out_of_memory_error(fault).what();
    }
    if (!lock.owns_lock()) {
        lock.lock();
    }
    draft.file = std::move(file);
    draft.saved = draft.saved && done;
    return failure;
}

std::optional<std::string> Autosaver::take_warning()
{
    const Lock lock(mutex_);
    return std::exchange(warning_, std::nullopt);
}

bool Autosaver::holds_only_copy() const
{
    const Lock lock(mutex_);
    if (!left_.empty() || !latest_ || !played_) {
        return !left_.empty();
    }
    const BoardFile& file = game_.file();
    return std::ranges::any_of(
        latest_->history->timeline().entries, [&](const TimelineEntry& entry) {
            return entry.is_drawing() &&
                   (file.path.empty() || entry.moment->era->edit != file.saved_edit);
        });
}

bool Autosaver::is_behind() const
{
    const Lock lock(mutex_);
    return !left_.empty() || saving_;
}

bool Autosaver::uses(const AutosaveFile& file) const
{
    const Lock lock(mutex_);
    return latest_ && latest_->file && latest_->file->path == file.path;
}

} // namespace life
