#pragma once

#include "life/core/budget.hpp"

#include <memory>
#include <vector>

namespace life {

/// Marks what this thread does meanwhile as work that may be abandoned: when its budget is
/// cancelled, and when the process reaches its memory limit. Scopes nest.
///
/// Nearly every operation on a Pattern can be long, and operators take no Budget. So they ask the
/// thread's innermost scope, which is the only state that this class keeps outside its objects.
class WorkScope {
public:
    static constexpr std::chrono::milliseconds short_grace{50};
    /// Time for an engine to finish what it is doing, and to give a snapshot.
    static constexpr std::chrono::milliseconds long_grace{200};

    /// Cancelled work has `grace` in which to stop by its own Budget, and keep what it has made.
    explicit WorkScope(const Control* control = nullptr,
                       std::chrono::milliseconds grace = short_grace);
    ~WorkScope();
    WorkScope(const WorkScope&) = delete;
    WorkScope& operator=(const WorkScope&) = delete;

    static bool active();
    /// Null if the work cannot be cancelled.
    static const Control* control();
    static bool cancelled();
    /// Throws Cancelled if the work is cancelled and its grace is over. Costs about a nanosecond.
    static void check();
    /// Another thread frees this once the scope ends.
    static void free_later(std::shared_ptr<const void> garbage);

private:
    const Control* control_;
    std::chrono::milliseconds grace_;
    std::optional<Budget::Clock::time_point> grace_ends_;
    std::vector<std::shared_ptr<const void>> garbage_;
    WorkScope* outer_;
};

/// Freeing gigabytes takes seconds, which cancelled work should not wait for. If the work is
/// cancelled, this takes the object's contents to be freed later, and returns true.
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

/// A map or a vector that may grow so large that freeing it has to be cancellable.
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
