#pragma once

#include "life/core/budget.hpp"

#include <memory>
#include <vector>

namespace life {

/// While one exists, this thread's work may be abandoned: check() throws once `control` is
/// cancelled, and allocations throw at the memory limit. Scopes nest.
///
/// This is for code that can take long but has no Budget argument, such as Pattern's operators. The
/// static functions use the thread's innermost scope, which is kept in a thread_local.
class WorkScope {
public:
    static constexpr std::chrono::milliseconds short_grace{50};
    /// Time for an engine to finish what it is doing, and to give a snapshot.
    static constexpr std::chrono::milliseconds long_grace{200};

    /// check() waits for `grace` before it throws, so that work which watches its own Budget can
    /// stop cleanly and keep what it has made.
    explicit WorkScope(const Control* control = nullptr,
                       std::chrono::milliseconds grace = short_grace);
    ~WorkScope();
    WorkScope(const WorkScope&) = delete;
    WorkScope& operator=(const WorkScope&) = delete;

    /// While one exists, the thread is in no scope. For a library that cannot survive a throw.
    class Pause {
    public:
        Pause();
        ~Pause();
        Pause(const Pause&) = delete;
        Pause& operator=(const Pause&) = delete;

    private:
        WorkScope* paused_;
    };

    static bool active();
    /// Null if the work cannot be cancelled.
    static const Control* control();
    static bool cancelled();
    /// Throws Cancelled if the work is cancelled and its grace is over. Costs about a nanosecond.
    static void check();
    /// Keeps `garbage` until the scope ends, and then has a new thread free it.
    static void free_later(std::shared_ptr<const void> garbage);

private:
    const Control* control_;
    std::chrono::milliseconds grace_;
    std::optional<Budget::Clock::time_point> grace_ends_;
    std::vector<std::shared_ptr<const void>> garbage_;
    WorkScope* outer_;
};

/// Freeing gigabytes takes seconds, which cancelled work should not wait for. If the work is
/// cancelled, this moves the object's contents to WorkScope::free_later() and returns true.
template <class T>
bool free_later_if_cancelled(T& garbage) noexcept
{
    if (!WorkScope::cancelled()) {
        return false;
    }
    try {
        WorkScope::free_later(std::make_shared<T>(std::move(garbage)));
        return true;
    } catch (const std::bad_alloc&) {
        return false;
    }
}

/// A map or vector that may grow huge. Its destructor frees one item at a time, and leaves the rest
/// to another thread if the work is cancelled.
template <class Container>
class DeferredFree : public Container {
public:
    using Container::Container;
    DeferredFree() = default;
    DeferredFree(const DeferredFree&) = delete;
    DeferredFree(DeferredFree&&) noexcept = default;

    ~DeferredFree()
    {
        constexpr std::size_t quick_to_free = 1 << 16;
        Container& items = *this;
        while (items.size() > quick_to_free && !free_later_if_cancelled(items)) {
            if constexpr (requires { items.pop_back(); }) {
                items.pop_back();
            } else {
                items.erase(items.begin());
            }
        }
    }
};

} // namespace life
